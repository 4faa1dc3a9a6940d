package dev.opinions.benchmarks.quality;

import dev.opinions.Summarizers;
import dev.opinions.api.Analysis;
import dev.opinions.api.Corpus;
import dev.opinions.api.Sample;
import dev.opinions.benchmarks.quality.Writer.Written;
import dev.opinions.evaluation.Evaluation;
import java.util.Collection;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;

/**
 * The scores of one corpus. A condition is missing if the writer failed on its sample, and all are
 * if it failed on the reference.
 */
record Trial(DataSet set, Map<Condition, Scores> scores) {

  static Trial run(DataSet set, Corpus corpus, Collection<Condition> conditions, Writer writer) {
    Map<Condition, Scores> scores = new HashMap<>();
    Optional<Written> reference = writer.write(corpus, set);
    if (reference.isPresent()) {
      Analysis full = analyze(corpus, Condition.FACETS.size());
      for (Condition condition : conditions) {
        Sample sample = draw(condition, full);
        writer
            .write(Evaluation.asCorpus(sample), set)
            .ifPresent(text -> scores.put(condition, Scores.of(reference.get(), text, sample)));
      }
    }
    return new Trial(set, scores);
  }

  /** Returns a sample of the full analysis, so that it is also held to facets that it never saw. */
  private static Sample draw(Condition condition, Analysis full) {
    if (condition.facets() == Condition.FACETS.size()) {
      return condition.newSampler().sample(full, condition.budget());
    }
    Analysis partial = analyze(full.corpus(), condition.facets());
    return Sample.ofOpinions(
        full,
        condition.newSampler().sample(partial, condition.budget()).picks().stream()
            .mapToInt(pick -> full.indexOf(pick.opinion().id()))
            .toArray());
  }

  static Analysis analyze(Corpus corpus, int facets) {
    return Summarizers.extractive()
        .facets(Condition.FACETS.subList(0, facets))
        .build()
        .analyze(corpus);
  }
}
