package dev.opinions.api;

import java.util.List;

/**
 * Turns texts into vectors whose cosine says how alike their subjects are. A text's vector depends
 * on that text alone. Implementations must be safe to call from several threads.
 */
public interface Embedder {

  /** Returns a new array of {@link #dimension()} finite numbers for each text, in order. */
  float[][] embed(List<String> texts);

  int dimension();

  /** Names the model, its revision and its precision. Stored data is checked against this. */
  String fingerprint();
}
