package dev.opinions.examples;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.PrintStream;
import java.nio.file.Path;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExamplesTest {
  private static final String REVIEWS = "data/invented-hotel-reviews.csv";

  private final PrintStream console = System.out;
  private final ByteArrayOutputStream printed = new ByteArrayOutputStream();

  @BeforeEach
  void capture() {
    System.setOut(new PrintStream(printed, true, UTF_8));
  }

  @AfterEach
  void restore() {
    System.setOut(console);
  }

  @Test
  void firstSummary() {
    FirstSummary.main(new String[] {REVIEWS});

    assertThat(printed.toString(UTF_8))
        .startsWith("184 opinions")
        .containsSubsequence("Praised", "Breakfast", "Criticised", "Lift", "Drawn from");
  }

  @Test
  void stageByStage() {
    StageByStage.main(new String[] {REVIEWS});

    assertThat(printed.toString(UTF_8)).contains("facet=trip", "## Praised", "## Criticised");
  }

  @Test
  void recurringReport(@TempDir Path folder) throws IOException {
    RecurringReport.main(new String[] {REVIEWS, folder.resolve("topics.json").toString()});

    assertThat(printed.toString(UTF_8)).containsSubsequence("Praised", "Morning meal");
  }
}
