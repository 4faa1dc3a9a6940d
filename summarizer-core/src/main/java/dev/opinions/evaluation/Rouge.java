package dev.opinions.evaluation;

import static java.util.stream.Collectors.counting;
import static java.util.stream.Collectors.groupingBy;

import dev.opinions.internal.Work;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/**
 * Lin's ROUGE, as Python's rouge-score package computes it with {@code use_stemmer=True}. ROUGE-N
 * is linear in the words. ROUGE-L takes the product of the two lengths in time, and one row of
 * memory.
 */
final class Rouge {
  private static final Pattern WORD = Pattern.compile("[a-z0-9]+");
  private static final int LONGEST_UNSTEMMED = 3;

  private Rouge() {}

  static Overlap ofGrams(String reference, String candidate, int size) {
    Map<List<String>, Long> wanted = grams(words(reference), size);
    Map<List<String>, Long> offered = grams(words(candidate), size);
    long matched =
        wanted.entrySet().stream()
            .mapToLong(gram -> Math.min(gram.getValue(), offered.getOrDefault(gram.getKey(), 0L)))
            .sum();
    return new Overlap((int) matched, total(wanted), total(offered));
  }

  static Overlap ofLongestSubsequence(String reference, String candidate) {
    List<String> wanted = words(reference);
    List<String> offered = words(candidate);
    int[] longest = new int[offered.size() + 1];
    for (String word : wanted) {
      Work.stopIfInterrupted();
      int diagonal = 0;
      for (int i = 1; i < longest.length; i++) {
        int above = longest[i];
        longest[i] =
            word.equals(offered.get(i - 1)) ? diagonal + 1 : Math.max(above, longest[i - 1]);
        diagonal = above;
      }
    }
    return new Overlap(longest[offered.size()], wanted.size(), offered.size());
  }

  static List<String> words(String text) {
    return WORD.matcher(text.toLowerCase(Locale.ROOT))
        .results()
        .map(MatchResult::group)
        .map(word -> word.length() > LONGEST_UNSTEMMED ? Porter.stem(word) : word)
        .toList();
  }

  private static Map<List<String>, Long> grams(List<String> words, int size) {
    return IntStream.rangeClosed(0, words.size() - size)
        .boxed()
        .collect(groupingBy(start -> words.subList(start, start + size), counting()));
  }

  private static int total(Map<List<String>, Long> grams) {
    return grams.values().stream().mapToInt(Long::intValue).sum();
  }
}
