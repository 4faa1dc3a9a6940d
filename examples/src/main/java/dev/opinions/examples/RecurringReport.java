package dev.opinions.examples;

import dev.opinions.Summarizers;
import dev.opinions.api.Corpus;
import dev.opinions.api.Summarizer;
import dev.opinions.corpus.Corpora;
import dev.opinions.topic.Topics;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;

/** Saves the first half-year's topics to a file, and reports on the second under the same names. */
public final class RecurringReport {
  private RecurringReport() {}

  public static void main(String[] args) throws IOException {
    Corpus year = Corpora.read(Path.of(args[0]));
    Path file = Path.of(args[1]);
    Instant july = Instant.parse("2026-07-01T00:00:00Z");
    Corpus earlier = year.between(Instant.MIN, july);
    Corpus later = year.between(july, Instant.MAX);
    Summarizer summarizer = Summarizers.extractive().build();

    Topics.of(summarizer.analyze(earlier)).rename("breakfast", "Morning meal").save(file);
    Summarizer pinned = summarizer.toBuilder().addFacet(Topics.load(file)).build();

    System.out.println(pinned.summarize(later));
  }
}
