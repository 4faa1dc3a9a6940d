package dev.opinions.benchmarks.quality;

import dev.opinions.benchmarks.table.Table;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;

/** The means over corpora, as tables. Each corpus has the same weight. */
record Results(List<Trial> trials) {

  /** Returns all the measures. The second column is named by the caller. */
  Table overall(List<Condition> conditions, String heading, Function<Condition, String> name) {
    Table table =
        new Table(
            "Budget",
            heading,
            "Corpora",
            "Tokens",
            "Precision",
            "Recall",
            "F1",
            "F1 over random",
            "Jaccard",
            "Cosine",
            "ROUGE-1",
            "ROUGE-2",
            "ROUGE-L",
            "Divergence");
    for (Condition condition : conditions) {
      table.add(
          "%s|%s|%d|%.0f|%.3f|%.3f|%.3f|%s|%.3f|%.3f|%.1f|%.1f|%.1f|%.3f",
          condition.size(),
          name.apply(condition),
          scores(condition).size(),
          mean(condition, Scores::tokens),
          mean(condition, s -> s.topics().precision()),
          mean(condition, s -> s.topics().recall()),
          mean(condition, s -> s.topics().f1()),
          gain(condition),
          mean(condition, s -> s.topics().jaccard()),
          mean(condition, Scores::cosine),
          100 * mean(condition, Scores::rouge1),
          100 * mean(condition, Scores::rouge2),
          100 * mean(condition, Scores::rougeL),
          mean(condition, Scores::divergence));
    }
    return table;
  }

  /** Returns the paper's three measures for each data set. */
  Table bySet(List<Condition> conditions) {
    List<DataSet> sets = trials.stream().map(Trial::set).distinct().toList();
    List<String> headings = new ArrayList<>(List.of("Budget", "Sampler"));
    for (DataSet set : sets) {
      headings.addAll(List.of(set.title + " tokens", "F1", "Cosine"));
    }
    Table table = new Table(headings.toArray(String[]::new));
    for (Condition condition : conditions) {
      List<Object> cells = new ArrayList<>(List.of(condition.size(), condition.sampler()));
      for (DataSet set : sets) {
        Results part = new Results(trials.stream().filter(t -> t.set() == set).toList());
        cells.add(part.mean(condition, Scores::tokens));
        cells.add(part.mean(condition, s -> s.topics().f1()));
        cells.add(part.mean(condition, Scores::cosine));
      }
      table.add("%s|%s" + "|%.0f|%.3f|%.3f".repeat(sets.size()), cells.toArray());
    }
    return table;
  }

  /** Returns the mean gain in F1 over random on the same corpus, and two standard errors. */
  private String gain(Condition condition) {
    List<Double> gains = new ArrayList<>();
    for (Trial trial : trials) {
      Scores own = trial.scores().get(condition);
      Scores random = trial.scores().get(condition.baseline());
      if (own != null && random != null) {
        gains.add(own.topics().f1() - random.topics().f1());
      }
    }
    if (gains.size() < 2 || condition.equals(condition.baseline())) {
      return "";
    }
    double mean = gains.stream().mapToDouble(gain -> gain).average().orElseThrow();
    double squares = gains.stream().mapToDouble(gain -> (gain - mean) * (gain - mean)).sum();
    double error = Math.sqrt(squares / (gains.size() - 1) / gains.size());
    return String.format(Locale.ROOT, "%+.3f (%.3f)", mean, 2 * error);
  }

  private double mean(Condition condition, ToDoubleFunction<Scores> measure) {
    return scores(condition).stream().mapToDouble(measure).average().orElse(Double.NaN);
  }

  private List<Scores> scores(Condition condition) {
    return trials.stream().map(t -> t.scores().get(condition)).filter(Objects::nonNull).toList();
  }
}
