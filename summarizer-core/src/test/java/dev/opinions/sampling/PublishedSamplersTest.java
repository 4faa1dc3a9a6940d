package dev.opinions.sampling;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opinions.api.Analysis;
import dev.opinions.api.Budget;
import dev.opinions.api.Sampler;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.DynamicTest;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.TestFactory;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;

/** Compares with the rows that the authors' own code picked. */
@Tag("real-data")
@EnabledIfSystemProperty(named = "opinions.data", matches = ".+")
final class PublishedSamplersTest {
  private static final ObjectMapper JSON = new ObjectMapper();
  private static final Map<String, Sampler> SAMPLERS =
      Map.of(
          "knapsack", Samplers.knapsack(),
          "knapsackKl", Samplers.knapsackKl(),
          "kde", Samplers.kde());

  @TestFactory
  List<DynamicTest> picksTheAuthorsRowsInOrder() throws IOException {
    Path file = Path.of(System.getProperty("opinions.data"), "published-samplers.jsonl");
    List<DynamicTest> tests = new ArrayList<>();
    for (String line : Files.readAllLines(file)) {
      JsonNode given = JSON.readTree(line);
      Analysis analysis =
          TableAnalysis.of(
              JSON.treeToValue(given.get("relevance"), double[].class),
              JSON.treeToValue(given.get("facets"), double[][][].class));
      Budget budget = Budget.opinions(given.get("size").intValue());
      for (Map.Entry<String, JsonNode> picked : given.get("picked").properties()) {
        Sampler sampler = SAMPLERS.get(picked.getKey());
        Integer[] expected = JSON.treeToValue(picked.getValue(), Integer[].class);
        tests.add(
            dynamicTest(
                picked.getKey() + ", " + budget.limit() + " of " + analysis.corpus().size(),
                () ->
                    assertThat(TableAnalysis.rows(sampler.sample(analysis, budget)))
                        .containsExactly(expected)));
      }
    }
    assertThat(tests).isNotEmpty();
    return tests;
  }
}
