package dev.opinions.facet;

import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import dev.opinions.api.Passages;
import dev.opinions.api.Probabilities;
import dev.opinions.internal.Work;
import java.util.List;
import java.util.function.Function;

/** A facet whose probabilities are a function of the whole opinion. */
record FunctionClassifier(String name, List<String> classes, Function<Opinion, double[]> function)
    implements FacetClassifier {

  @Override
  public Facet classify(Passages batch) {
    List<Opinion> opinions = batch.opinions();
    Probabilities.Builder table = Probabilities.builder(opinions.size(), classes.size());
    for (int row = 0; row < opinions.size(); row++) {
      Work.stopIfInterrupted();
      Opinion opinion = opinions.get(row);
      double[] probabilities = function.apply(opinion);
      if (probabilities == null) {
        throw new IllegalArgumentException(
            where(opinion) + "Got null, but expected probabilities, or zeros for unknown");
      }
      try {
        table.set(row, probabilities);
      } catch (IllegalArgumentException e) {
        throw new IllegalArgumentException(where(opinion) + e.getMessage(), e);
      }
    }
    return Facet.ofOpinions(name, classes, batch, table.build());
  }

  private String where(Opinion opinion) {
    return "Facet %s, opinion %s: ".formatted(name, opinion.id());
  }
}
