package dev.opinions.writing;

import static org.assertj.core.api.Assertions.assertThat;

import dev.opinions.api.Analysis;
import dev.opinions.api.Summarizer;
import dev.opinions.corpus.Corpora;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

@Tag("real-data")
@EnabledIfSystemProperty(named = "opinions.data", matches = ".+")
class RealPromptsTest {

  @Test
  void everyPromptKeepsTheCapAndTheMedianHotelShrinksBy98Percent() throws IOException {
    Summarizer summarizer = Scene.replying("unused").builder().build();
    List<Integer> sizes = new ArrayList<>();
    List<Double> savings = new ArrayList<>();
    try (Stream<Path> files = Files.walk(Path.of(System.getProperty("opinions.data"), "corpora"))) {
      for (Path file : files.filter(f -> f.toString().matches(".*\\.(jsonl?|csv)")).toList()) {
        Analysis analysis = summarizer.analyze(Corpora.read(file));
        int tokens = summarizer.prompt(summarizer.sample(analysis)).tokens();
        sizes.add(tokens);
        if (file.getParent().endsWith("tripadvisor") && analysis.corpus().size() == 1000) {
          savings.add(1 - tokens / IntStream.range(0, 1000).mapToDouble(analysis::tokens).sum());
        }
      }
    }
    Collections.sort(sizes);
    Collections.sort(savings);
    System.out.printf(
        "%s prompts: median %s tokens, largest %s. %s hotels: median saving %.4f, least %.4f%n",
        sizes.size(),
        sizes.get(sizes.size() / 2),
        Collections.max(sizes),
        savings.size(),
        savings.get(savings.size() / 2),
        savings.get(0));

    assertThat(sizes).allMatch(tokens -> tokens <= 1000);
    assertThat(savings.get(savings.size() / 2)).isGreaterThanOrEqualTo(0.98);
  }
}
