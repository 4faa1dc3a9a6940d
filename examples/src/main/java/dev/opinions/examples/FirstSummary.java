package dev.opinions.examples;

import dev.opinions.Summarizers;
import dev.opinions.api.Corpus;
import dev.opinions.api.Summary;
import dev.opinions.corpus.Corpora;
import java.nio.file.Path;

/** Prints a summary with the default settings. */
public final class FirstSummary {
  private FirstSummary() {}

  public static void main(String[] args) {
    Path reviews = Path.of(args[0]);

    Corpus corpus = Corpora.read(reviews);
    Summary summary = Summarizers.extractive().build().summarize(corpus);

    System.out.println(summary);
  }
}
