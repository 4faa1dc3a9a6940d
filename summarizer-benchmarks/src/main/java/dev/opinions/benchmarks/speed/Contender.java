package dev.opinions.benchmarks.speed;

import dev.opinions.api.Corpus;
import java.io.IOException;
import java.util.List;

/** One column of the comparison. Reading the files and loading models are never timed. */
@FunctionalInterface
interface Contender {

  /** Warms up, and returns a timing for each corpus, in order. */
  List<Timing> time(List<Corpus> corpora) throws IOException, InterruptedException;
}
