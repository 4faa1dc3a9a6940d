package dev.opinions.topic;

import dev.opinions.api.Analysis;
import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Topic;
import dev.opinions.internal.term.Labels;
import dev.opinions.internal.term.Terms;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;

/**
 * Classifiers for the topic facet. Pass one to {@code Summarizer.Builder.addFacet}.
 *
 * <pre>{@code
 * Topics.of(summarizer.analyze(january)).rename("elev", "Lifts").save(file);
 * Summary summary = summarizer.toBuilder().addFacet(Topics.load(file)).build().summarize(february);
 * }</pre>
 */
public final class Topics {
  private Topics() {}

  /** Returns the default, which finds the topics and their number in each corpus. */
  public static FacetClassifier discover() {
    return new TopicFinder(List.of(), false);
  }

  /**
   * Returns a classifier with one topic for each of these words or phrases, such as "price" and
   * "battery life". Each takes in its synonyms. Further topics are found as usual.
   */
  public static FacetClassifier seeded(List<String> seeds) {
    List<Topic> topics = seeds.stream().map(String::strip).map(Topics::seed).toList();
    return new TopicFinder(TopicSet.checked(topics), false);
  }

  private static Topic seed(String seed) {
    String id = Terms.idOf(seed);
    if (id.isEmpty()) {
      throw new IllegalArgumentException(
          "The topic '" + seed + "' has no word: give one such as 'price'");
    }
    return new Topic(id, Labels.capitalise(seed), true, List.of(seed), List.of(), false);
  }

  /** Returns the topics of an analysis, to rename, save, or apply to other opinions. */
  public static TopicSet of(Analysis analysis) {
    return new TopicSet(
        analysis
            .facet(Facet.TOPIC)
            .orElseThrow(
                () ->
                    new IllegalArgumentException(
                        "The analysis has no topic facet: add Topics.discover()"))
            .topics());
  }

  /**
   * Reads what {@link TopicSet#save} wrote.
   *
   * @throws IOException if the file is missing, damaged or of a newer version, with its name
   */
  public static TopicSet load(Path file) throws IOException {
    return TopicFile.read(file);
  }
}
