package dev.opinions.api;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * A named set of classes, with their probabilities for each passage and each opinion of a corpus.
 * Rows follow the indices of the {@link Passages} that were classified.
 */
public final class Facet {
  /** The name of the facet whose classes are negative, neutral and positive. */
  public static final String SENTIMENT = "sentiment";

  /** The name of the facet whose classes are Ekman's six emotions and neutral. */
  public static final String EMOTION = "emotion";

  /** The name of the facet whose classes are the labels of the corpus's topics. */
  public static final String TOPIC = "topic";

  /** The name of the facet whose classes are the stars, 1 to 5. */
  public static final String RATING = "rating";

  private final String name;
  private final List<String> classes;
  private final Probabilities passages;
  private final Probabilities opinions;
  private final Map<String, Double> distribution;
  private final List<Topic> topics;

  private Facet(Facet facet, List<Topic> topics) {
    name = facet.name;
    classes = facet.classes;
    passages = facet.passages;
    opinions = facet.opinions;
    distribution = facet.distribution;
    this.topics = List.copyOf(topics);
  }

  private Facet(String name, List<String> classes, Probabilities passages, Probabilities opinions) {
    if (name.isBlank() || Set.copyOf(classes).size() != classes.size()) {
      throw new IllegalArgumentException(
          "A facet needs a name and distinct classes, but got '%s' with %s"
              .formatted(name, classes));
    }
    if (passages.classes() != classes.size() || opinions.classes() != classes.size()) {
      throw new IllegalArgumentException(
          "Facet %s needs a column of probabilities for each of its %s classes"
              .formatted(name, classes.size()));
    }
    this.name = name;
    this.classes = List.copyOf(classes);
    this.passages = passages;
    this.opinions = opinions;
    double[] sums = new double[classes.size()];
    for (int row = 0; row < opinions.rows(); row++) {
      add(sums, opinions, row);
    }
    distribution = shares(sums);
    topics = List.of();
  }

  /** Returns a facet whose classifier pooled the passages into opinions in its own way. */
  public static Facet of(
      String name, List<String> classes, Probabilities passages, Probabilities opinions) {
    return new Facet(name, classes, passages, opinions);
  }

  /** Returns a facet in which an opinion gets the mean of its known passages. */
  public static Facet ofPassages(
      String name, List<String> classes, Passages batch, Probabilities passages) {
    checkRows(name, passages, batch.size(), "passages");
    int count = batch.opinions().size();
    Probabilities.Builder opinions = Probabilities.builder(count, passages.classes());
    for (int opinion = 0; opinion < count; opinion++) {
      double[] sums = new double[passages.classes()];
      for (int passage = batch.start(opinion); passage < batch.end(opinion); passage++) {
        add(sums, passages, passage);
      }
      opinions.set(opinion, normalize(sums));
    }
    return new Facet(name, classes, passages, opinions.build());
  }

  /** Returns a facet in which a passage gets the probabilities of its opinion. */
  public static Facet ofOpinions(
      String name, List<String> classes, Passages batch, Probabilities opinions) {
    checkRows(name, opinions, batch.opinions().size(), "opinions");
    if (batch.size() == opinions.rows()) {
      return new Facet(name, classes, opinions, opinions);
    }
    Probabilities.Builder passages = Probabilities.builder(batch.size(), opinions.classes());
    for (int passage = 0; passage < batch.size(); passage++) {
      passages.set(passage, opinions.row(batch.opinionOf(passage)));
    }
    return new Facet(name, classes, passages.build(), opinions);
  }

  /** Returns this facet with a description of each class. The labels must be the classes. */
  public Facet withTopics(List<Topic> topics) {
    List<String> labels = topics.stream().map(Topic::label).toList();
    if (!labels.equals(classes)) {
      throw new IllegalArgumentException(
          "The topics' labels %s must be the classes of facet %s, in order: %s"
              .formatted(labels, name, classes));
    }
    return new Facet(this, topics);
  }

  /** Returns the topic behind each class of an analysis's topic facet, and none for others. */
  public List<Topic> topics() {
    return topics;
  }

  public String name() {
    return name;
  }

  public List<String> classes() {
    return classes;
  }

  public Probabilities passages() {
    return passages;
  }

  public Probabilities opinions() {
    return opinions;
  }

  /**
   * Returns each class's share of the corpus, in the order of the classes: the opinions'
   * probabilities, summed and normalised. All shares are 0 if no opinion's class is known.
   */
  public Map<String, Double> distribution() {
    return distribution;
  }

  Map<String, Double> shares(double[] sums) {
    normalize(sums);
    Map<String, Double> shares = new LinkedHashMap<>();
    for (int column = 0; column < sums.length; column++) {
      shares.put(classes.get(column), sums[column]);
    }
    return Collections.unmodifiableMap(shares);
  }

  static void add(double[] sums, Probabilities table, int row) {
    for (int column = 0; column < sums.length; column++) {
      sums[column] += table.get(row, column);
    }
  }

  private static double[] normalize(double[] sums) {
    double total = 0;
    for (double sum : sums) {
      total += sum;
    }
    for (int column = 0; total > 0 && column < sums.length; column++) {
      sums[column] /= total;
    }
    return sums;
  }

  private static void checkRows(String name, Probabilities table, int rows, String unit) {
    if (table.rows() != rows) {
      throw new IllegalArgumentException(
          "Facet %s has %s rows, but needs one for each of the %s %s"
              .formatted(name, table.rows(), rows, unit));
    }
  }

  @Override
  public String toString() {
    return name + distribution;
  }
}
