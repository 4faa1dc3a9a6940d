package dev.opinions.api;

/**
 * Gives the probabilities of one facet. It takes a whole corpus at once, because neural models work
 * in batches and topics exist only after fitting. Implementations must be safe to call from several
 * threads.
 */
public interface FacetClassifier {

  /** Returns the name of the facet that {@link #classify} gives. */
  String name();

  /** Classifies every passage and opinion of a batch, which may be empty. */
  Facet classify(Passages batch);
}
