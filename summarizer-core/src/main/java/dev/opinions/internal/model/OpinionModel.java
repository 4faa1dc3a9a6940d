package dev.opinions.internal.model;

import java.util.List;

/** Gives class probabilities for the passages of an opinion, and pools them. Thread-safe. */
public interface OpinionModel {

  List<String> classes();

  /** Starts on one opinion. */
  Reading read();

  /** The passages of one opinion so far. */
  interface Reading {

    /**
     * Adds a passage and returns its probabilities.
     *
     * @param emphasis how much the passage counts in the opinion, normally 1
     */
    double[] add(Cue[] cues, double emphasis);

    /** Returns the opinion's probabilities, once it has a passage. */
    double[] pooled();
  }
}
