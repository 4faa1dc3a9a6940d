package dev.opinions.internal.text;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.lucene.analysis.CharArraySet;
import org.apache.lucene.analysis.WordlistLoader;
import org.apache.lucene.analysis.en.EnglishAnalyzer;
import org.apache.lucene.util.ClasspathResourceLoader;
import org.apache.lucene.util.ResourceLoader;

/** Lucene's stop lists, as one table from a word to the set of languages that list it. */
final class FunctionWords {
  private record StopList(String language, String path) {}

  /** Where two languages fit a text equally well, the earlier one is chosen. */
  private static final List<StopList> LISTS =
      List.of(
          new StopList("en", "snowball/english_stop.txt"),
          new StopList("es", "snowball/spanish_stop.txt"),
          new StopList("fr", "snowball/french_stop.txt"),
          new StopList("pt", "snowball/portuguese_stop.txt"),
          new StopList("it", "snowball/italian_stop.txt"),
          new StopList("de", "snowball/german_stop.txt"),
          new StopList("nl", "snowball/dutch_stop.txt"),
          new StopList("sv", "snowball/swedish_stop.txt"),
          new StopList("da", "snowball/danish_stop.txt"),
          new StopList("no", "snowball/norwegian_stop.txt"),
          new StopList("fi", "snowball/finnish_stop.txt"),
          new StopList("hu", "snowball/hungarian_stop.txt"),
          new StopList("ru", "snowball/russian_stop.txt"),
          new StopList("id", "id/stopwords.txt"),
          new StopList("tr", "tr/stopwords.txt"),
          new StopList("cs", "cz/stopwords.txt"),
          new StopList("ro", "ro/stopwords.txt"),
          new StopList("el", "el/stopwords.txt"),
          new StopList("ar", "ar/stopwords.txt"),
          new StopList("hi", "hi/stopwords.txt"));

  static final int ENGLISH = 1;
  static final int LANGUAGES = LISTS.size();

  private static final Map<String, Integer> BITS = new HashMap<>();
  private static final Map<String, Integer> WORDS = new HashMap<>(8192);

  static {
    // On the module path, only Lucene's own loader may open these resources.
    ResourceLoader loader = new ClasspathResourceLoader(EnglishAnalyzer.class);
    for (StopList list : LISTS) {
      int bit = 1 << BITS.size();
      BITS.put(list.language(), bit);
      for (Object entry : read(loader, list.path())) {
        String word = new String((char[]) entry);
        WORDS.put(word, languagesOf(word) | bit);
      }
    }
  }

  private FunctionWords() {}

  static int languagesOf(String word) {
    return WORDS.getOrDefault(word, 0);
  }

  /** Returns a language's bit, or 0 if it has no list. */
  static int bitOf(String language) {
    return BITS.getOrDefault(language, 0);
  }

  /** Returns the ISO 639-1 code of the language whose bit is {@code 1 << index}. */
  static String language(int index) {
    return LISTS.get(index).language();
  }

  private static CharArraySet read(ResourceLoader loader, String path) {
    String resource = "/org/apache/lucene/analysis/" + path;
    try (Reader reader = new InputStreamReader(loader.openResource(resource), UTF_8)) {
      return path.startsWith("snowball")
          ? WordlistLoader.getSnowballWordSet(reader)
          : WordlistLoader.getWordSet(reader, "#");
    } catch (IOException e) {
      throw new UncheckedIOException("Cannot read Lucene's stop list " + resource, e);
    }
  }
}
