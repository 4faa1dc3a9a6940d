package dev.opinions.writing;

import dev.opinions.api.Analysis;
import dev.opinions.api.Facet;
import dev.opinions.api.Point;
import dev.opinions.api.Topic;
import dev.opinions.internal.Vectors;
import dev.opinions.internal.analysis.CorpusAnalysis;
import dev.opinions.internal.term.LexicalEmbedder;
import dev.opinions.internal.term.Term;
import dev.opinions.internal.term.Terms;
import dev.opinions.internal.text.TokenizedText;
import dev.opinions.internal.view.Views;
import dev.opinions.writing.Statement.Word;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Predicate;

/** Decides whether a claim's words speak of what a passage speaks of. */
final class Subjects {
  /** The cosine, in the embedded lexicon, from which two words mean nearly the same. */
  private static final double SYNONYMS = 0.55;

  /** The cosine from which a caller's embedder finds two texts alike, less what all texts share. */
  private static final double ALIKE = 0.5;

  private final Views views;
  private final TokenizedText text;
  private final List<Topic> topics;
  private final List<Dossier.Entry> sent;
  private final Set<String> whole = new HashSet<>();
  private final Set<String> hubs = new HashSet<>();
  private final Set<String> labels = new HashSet<>();
  private final Map<String, Set<Integer>> topicsOfKeyword = new HashMap<>();
  private final Map<String, float[]> vectors = new HashMap<>();

  Subjects(Analysis analysis, List<Point> points, List<Dossier.Entry> sent) {
    this.sent = sent;
    views = CorpusAnalysis.viewsOf(analysis);
    text = views.terms().text();
    topics = analysis.facet(Facet.TOPIC).map(Facet::topics).orElse(List.of());
    for (int id = 0; id < views.terms().size(); id++) {
      Term term = views.terms().get(id);
      if (term.isSubject() || term.isHub()) {
        (term.isSubject() ? whole : hubs).add(term.key());
      }
    }
    for (int topic = 0; topic < topics.size(); topic++) {
      for (String keyword : topics.get(topic).keywords()) {
        topicsOfKeyword.computeIfAbsent(Terms.keyOf(keyword), key -> new HashSet<>()).add(topic);
      }
    }
    points.forEach(point -> labels.addAll(Dossier.stems(point.label())));
  }

  /**
   * Returns the words that say what a statement is about: its nouns and topic keywords, or failing
   * those whatever it has. There are none in a verdict on the whole, such as "a great hotel".
   */
  List<Word> anchors(Statement statement) {
    List<Word> words = particulars(statement);
    Predicate<Word> specific = word -> !hubs.contains(word.stem());
    for (Predicate<Word> test :
        List.of(specific.and(word -> word.noun() || labels.contains(word.stem())), specific)) {
      if (words.stream().anyMatch(test)) {
        return words.stream().filter(test).toList();
      }
    }
    return words;
  }

  /** Returns a statement's words, but for those that mean the reviewed thing as a whole. */
  List<Word> particulars(Statement statement) {
    return statement.words().stream().filter(word -> !whole.contains(word.stem())).toList();
  }

  /** Says whether a word is in the label of one of the summary's points. */
  boolean namesPoint(Word word) {
    return labels.contains(word.stem());
  }

  /** Says whether a passage or its points have a word, a synonym, or a topic with that keyword. */
  boolean mentions(Dossier.Entry entry, Word word) {
    Set<Integer> named = topicsOfKeyword.getOrDefault(word.stem(), Set.of());
    for (int view : views.of(entry.passage())) {
      if (named.contains(views.all().get(view).topic())) {
        return true;
      }
    }
    List<String> own = new ArrayList<>(TokenizedText.words(entry.text()));
    entry.points().forEach(point -> own.addAll(TokenizedText.words(point.label())));
    return hasSynonym(own, word);
  }

  /** Says whether a passage has this very word, in any form. */
  static boolean spells(Dossier.Entry entry, Word word) {
    return Dossier.stems(entry.text()).contains(word.stem());
  }

  /** Says whether a word is in a point's label, or among its topic's keywords. */
  boolean names(Point point, Word word) {
    return hasSynonym(TokenizedText.words(point.label()), word)
        || topicsOfKeyword.getOrDefault(word.stem(), Set.of()).stream()
            .anyMatch(topic -> point.id().equals(topics.get(topic).id() + ":" + point.polarity()));
  }

  private boolean hasSynonym(List<String> words, Word word) {
    return words.stream()
        .anyMatch(other -> Vectors.dot(vector(other), vector(word.spelling())) >= SYNONYMS);
  }

  private float[] vector(String word) {
    return vectors.computeIfAbsent(word, key -> new LexicalEmbedder().embed(List.of(key))[0]);
  }

  /**
   * Asks the caller's embedder, which can see paraphrases and translations that the lexicon cannot.
   */
  boolean alike(Dossier.Entry entry, Statement statement) {
    if (text.embedder() instanceof LexicalEmbedder) {
      return false;
    }
    float[] claim = Vectors.normalize(text.embed(List.of(statement.text()))[0]);
    float[] passage = Vectors.normalize(text.vector(entry.passage()));
    for (Dossier.Entry other : sent) {
      float[] shared = Vectors.normalize(text.vector(other.passage()));
      Vectors.add(claim, shared, -1f / sent.size());
      Vectors.add(passage, shared, -1f / sent.size());
    }
    return Vectors.dot(Vectors.normalize(claim), Vectors.normalize(passage)) >= ALIKE;
  }
}
