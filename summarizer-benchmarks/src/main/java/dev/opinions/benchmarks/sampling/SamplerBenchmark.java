package dev.opinions.benchmarks.sampling;

import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sample;
import dev.opinions.api.Sampler;
import dev.opinions.sampling.Samplers;
import java.util.concurrent.TimeUnit;
import org.openjdk.jmh.annotations.Benchmark;
import org.openjdk.jmh.annotations.BenchmarkMode;
import org.openjdk.jmh.annotations.Fork;
import org.openjdk.jmh.annotations.Measurement;
import org.openjdk.jmh.annotations.Mode;
import org.openjdk.jmh.annotations.OutputTimeUnit;
import org.openjdk.jmh.annotations.Param;
import org.openjdk.jmh.annotations.Scope;
import org.openjdk.jmh.annotations.Setup;
import org.openjdk.jmh.annotations.State;
import org.openjdk.jmh.annotations.Warmup;

/** Times one whole call of a sampler, from a finished analysis to the sample. */
@BenchmarkMode(Mode.AverageTime)
@OutputTimeUnit(TimeUnit.MILLISECONDS)
@Warmup(iterations = 3, time = 1)
@Measurement(iterations = 5, time = 600, timeUnit = TimeUnit.MILLISECONDS)
@Fork(value = 1, jvmArgsAppend = "-Xmx1g")
@State(Scope.Benchmark)
@SuppressWarnings("NullAway.Init") // JMH fills the fields.
public class SamplerBenchmark {
  static final Budget TWENTY = Budget.opinions(20);

  @Param({"knapsack", "knapsack-kl", "knapsack-kl-as-printed", "kde", "random"})
  public String sampler;

  /** A corpus of each size. */
  @State(Scope.Benchmark)
  public static class Sizes {
    @Param({"500", "10000", "1000000"})
    public int opinions;

    private Analysis analysis;

    @Setup
    public void generate() {
      analysis = new GeneratedAnalysis(opinions);
    }
  }

  /** One corpus of 10,000 opinions. */
  @State(Scope.Benchmark)
  public static class TenThousand {
    private final Analysis analysis = new GeneratedAnalysis(10_000);
  }

  @Benchmark
  public Sample twentyOpinions(Sizes corpus) {
    return named(sampler).sample(corpus.analysis, TWENTY);
  }

  /** Here the knapsacks search thousands of sample sizes. */
  @Benchmark
  public Sample hundredThousandTokens(TenThousand corpus) {
    return named(sampler).sample(corpus.analysis, Budget.tokens(100_000));
  }

  static Sampler named(String name) {
    return switch (name) {
      case "knapsack" -> Samplers.knapsack();
      case "knapsack-kl" -> Samplers.knapsackKl();
      case "knapsack-kl-as-printed" -> Samplers.knapsackKlAsPrinted();
      case "kde" -> Samplers.kde();
      case "random" -> Samplers.random(0);
      default ->
          throw new IllegalArgumentException(
              "There is no sampler '" + name + "': JMH's -lp option lists the names");
    };
  }
}
