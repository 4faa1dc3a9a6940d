package dev.opinions.examples;

import dev.opinions.Summarizers;
import dev.opinions.api.Domain;
import dev.opinions.api.LanguageModel;
import dev.opinions.api.Sample;
import dev.opinions.api.Summarizer;
import dev.opinions.api.Summary;
import dev.opinions.corpus.Corpora;
import java.nio.file.Path;
import java.util.function.Function;

/** Lets any function from prompt to reply write the paragraph, and prints its cost first. */
public final class WrittenSummary {
  private WrittenSummary() {}

  public static void print(Path reviews, Function<String, String> chat) {
    Summarizer summarizer =
        Summarizers.abstractive(LanguageModel.of(chat)).domain(Domain.HOTELS).build();

    Sample sample = summarizer.sample(summarizer.analyze(Corpora.read(reviews)));
    System.out.println("Sending " + summarizer.prompt(sample).tokens() + " tokens");

    Summary summary = summarizer.summarize(sample);
    System.out.println(summary);
  }
}
