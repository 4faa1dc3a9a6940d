package dev.opinions.benchmarks.speed;

import dev.opinions.Summarizers;
import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Corpus;
import dev.opinions.api.Sample;
import dev.opinions.api.Summarizer;
import dev.opinions.api.Summary;
import dev.opinions.benchmarks.table.Table;
import dev.opinions.corpus.Corpora;
import dev.opinions.sampling.Samplers;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Summarizes the files of a folder as one corpus: every tenth file, cold and then warm, and then
 * all of them. Equal times per opinion in the last two rows mean linear growth.
 */
final class ScaleRun {
  private static final int MEGABYTE = 1 << 20;
  private static final int CORES = Runtime.getRuntime().availableProcessors();

  private final HeapWatch heap = new HeapWatch();
  private final Table table =
      new Table(
          "Run",
          "Opinions",
          "Points",
          "Read s",
          "Analyze s",
          "Sample s",
          "Write s",
          "Total s",
          "ms per opinion",
          "Peak heap MB",
          "Peak after collection MB");
  private final List<Double> laps = new ArrayList<>();
  private long lapStart;

  private ScaleRun() {}

  /** Takes the folder. */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    if (arguments[0].isBlank()) {
      throw new IllegalArgumentException("No folder to read: set -Dscale.folder=/path/to/reviews");
    }
    List<Path> files;
    try (Stream<Path> entries = Files.list(Path.of(arguments[0]))) {
      files = entries.filter(Files::isRegularFile).sorted().toList();
    }
    List<Path> tenth =
        IntStream.iterate(0, i -> i < files.size(), i -> i + 10).mapToObj(files::get).toList();
    ScaleRun run = new ScaleRun();
    run.measure("a tenth, cold", tenth);
    run.measure("a tenth", tenth);
    run.measure("all", files);
    System.out.println(run.table);
    System.out.printf(
        Locale.ROOT,
        "%d cores, heap limit %d MB%n",
        CORES,
        Runtime.getRuntime().maxMemory() / MEGABYTE);
  }

  private void measure(String name, List<Path> files) throws InterruptedException {
    // Timing from inside the sampler leaves the budget, like all else, at its default.
    Summarizer summarizer =
        Summarizers.extractive().executor(new ForkJoinPool(CORES)).sampler(this::sample).build();
    heap.takePeak();
    laps.clear();
    lapStart = System.nanoTime();
    Corpus corpus = Corpora.reader().read(files);
    lap();
    Summary summary = summarizer.summarize(corpus);
    lap();
    HeapWatch.Peak peak = heap.takePeak();
    double total = laps.stream().mapToDouble(Double::doubleValue).sum();
    table.add(
        "%s|%d|%d|%.2f|%.2f|%.2f|%.2f|%.2f|%.3f|%d|%d",
        name,
        summary.opinions(),
        summary.points().size(),
        laps.get(0),
        laps.get(1),
        laps.get(2),
        laps.get(3),
        total,
        1000 * total / summary.opinions(),
        peak.used() / MEGABYTE,
        peak.afterCollection() / MEGABYTE);
  }

  private Sample sample(Analysis analysis, Budget budget) {
    lap();
    Sample sample = Samplers.coverage().sample(analysis, budget);
    lap();
    return sample;
  }

  private void lap() {
    long now = System.nanoTime();
    laps.add((now - lapStart) / 1e9);
    lapStart = now;
  }
}
