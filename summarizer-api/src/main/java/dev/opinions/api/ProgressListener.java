package dev.opinions.api;

/** Hears how far long work has come. Calls never overlap, but may come from different threads. */
@FunctionalInterface
public interface ProgressListener {

  /** Reports that {@code done} of the {@code total} items of a stage are finished. */
  void progress(String stage, int done, int total);
}
