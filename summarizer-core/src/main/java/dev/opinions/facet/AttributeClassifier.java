package dev.opinions.facet;

import dev.opinions.api.Facet;
import dev.opinions.api.FacetClassifier;
import dev.opinions.api.Opinion;
import dev.opinions.api.Passages;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** A facet whose classes are the values of an attribute. */
record AttributeClassifier(String name) implements FacetClassifier {
  /** The tables are dense, so a column of ids would take memory in the square of the corpus. */
  private static final int MOST_VALUES = 100;

  @Override
  public Facet classify(Passages batch) {
    Set<String> values = new TreeSet<>();
    for (Opinion opinion : batch.opinions()) {
      value(opinion).ifPresent(values::add);
      if (values.size() > MOST_VALUES) {
        throw new IllegalArgumentException(
            "The attribute %s has more than %s distinct values, too many for a facet: group them first"
                .formatted(name, MOST_VALUES));
      }
    }
    List<String> classes = List.copyOf(values);
    return new FunctionClassifier(name, classes, opinion -> row(opinion, classes)).classify(batch);
  }

  private double[] row(Opinion opinion, List<String> classes) {
    double[] row = new double[classes.size()];
    value(opinion).ifPresent(value -> row[Collections.binarySearch(classes, value)] = 1);
    return row;
  }

  private Optional<String> value(Opinion opinion) {
    return opinion.attribute(name).filter(value -> !value.isBlank());
  }
}
