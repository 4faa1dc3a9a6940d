package dev.opinions.examples;

import dev.opinions.Summarizers;
import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sample;
import dev.opinions.api.Summarizer;
import dev.opinions.corpus.Corpora;
import dev.opinions.facet.FacetClassifiers;
import dev.opinions.report.Reports;
import dev.opinions.sampling.Samplers;
import java.nio.file.Path;

/** Adds a facet from a column, draws a sample of whole reviews, and writes Markdown from it. */
public final class StageByStage {
  private StageByStage() {}

  public static void main(String[] args) {
    Summarizer summarizer =
        Summarizers.extractive().addFacet(FacetClassifiers.fromAttribute("trip")).build();

    Analysis analysis = summarizer.analyze(Corpora.read(Path.of(args[0])));
    Sample sample = Samplers.knapsack().sample(analysis, Budget.opinions(20));

    sample.balance().forEach(System.out::println);
    System.out.println(Reports.markdown(summarizer.summarize(sample)));
  }
}
