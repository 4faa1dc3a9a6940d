package dev.opinions.api;

/**
 * Picks a small part of a corpus to stand for the whole. Implementations must be safe to call from
 * several threads, and must give the same sample for the same analysis and budget.
 */
@FunctionalInterface
public interface Sampler {

  /** Returns a sample within the budget, which is empty if nothing fits. */
  Sample sample(Analysis analysis, Budget budget);
}
