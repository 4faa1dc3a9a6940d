package dev.opinions.cli;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class OpinionsTest {
  private static final String SAMPLE = "../examples/data/invented-hotel-reviews.csv";

  @TempDir Path folder;

  private record Result(int status, String out, String err) {
    List<JsonNode> json() throws IOException {
      assertThat(status).as(err).isZero();
      return new ObjectMapper().readerFor(JsonNode.class).<JsonNode>readValues(out).readAll();
    }
  }

  @Test
  void summarizePrintsTheReportAndNoMessage() {
    Result result = run("summarize", SAMPLE);

    assertThat(result.out())
        .startsWith("184 opinions · ")
        .containsSubsequence("Praised", "Staff", "Criticised", "Drawn from");
    assertThat(result.err()).isEmpty();
    assertThat(run("summarize", SAMPLE, "--format", "markdown").out()).contains("## Praised");
  }

  @ParameterizedTest
  @ValueSource(strings = {"coverage", "knapsack", "knapsack-kl", "kde", "random"})
  void jsonHasTheDocumentedKeysAndKeepsTheBudget(String sampler) throws IOException {
    JsonNode summary =
        run(
                "summarize",
                SAMPLE,
                "--format",
                "json",
                "--sampler",
                sampler,
                "--tokens",
                "200",
                "--words",
                "30")
            .json()
            .get(0);

    assertThat(summary.get("group").isNull()).isTrue();
    assertThat(summary.get("opinions").asInt()).isEqualTo(184);
    assertThat(summary.get("text").asText().split(" ")).hasSizeBetween(5, 30);
    assertThat(summary.at("/points/0").fieldNames())
        .toIterable()
        .contains("label", "polarity", "count", "share", "opinionIds", "evidence");
    assertThat(summary.at("/points/0/evidence/0").fieldNames())
        .toIterable()
        .contains("opinionId", "quote");
    assertThat(summary.at("/sample/0/opinionId").isTextual()).isTrue();
    assertThat(summary.at("/tokens/sample").asInt()).isBetween(1, 200);
    assertThat(
            run("summarize", SAMPLE, "--format", "json", "--sampler", sampler, "--opinions", "4")
                .json()
                .get(0)
                .get("sample"))
        .hasSize(4);
  }

  @Test
  void byGivesALineForEachGroup() throws IOException {
    String file =
        write("shop,text\nb,Lovely bread.\na,Stale cake.\nb,Good coffee.\n,Rude staff.\n");

    assertThat(run("summarize", file, "--by", "shop", "--format", "json").json())
        .extracting(line -> line.get("group").asText() + "=" + line.get("opinions"))
        .containsExactly("=1", "a=1", "b=2");
    assertThat(run("summarize", file, "--by", "shop").out())
        .containsSubsequence("== (no shop) ==", "== a ==", "== b ==");
  }

  @Test
  void classifyKeepsTheFilesOrderAndReportsSkippedRecords() throws IOException {
    Result result =
        run(
            "classify",
            write("stars,text\n5,I love it!\n3,\n1,It broke after a week.\n"),
            "--format",
            "json",
            "--facets",
            "sentiment,emotion");

    List<JsonNode> lines = result.json();
    assertThat(lines).extracting(line -> line.get("id").textValue()).containsExactly("1", "3");
    assertThat(lines.get(0).get("facets").fieldNames())
        .toIterable()
        .containsExactly("sentiment", "emotion");
    assertThat(lines.get(0).at("/facets/emotion/joy").asDouble()).isGreaterThan(0.5);
    assertThat(lines.get(1).at("/facets/sentiment/negative").asDouble()).isGreaterThan(0.5);
    assertThat(
            lines
                .get(1)
                .at("/facets/sentiment")
                .valueStream()
                .mapToDouble(JsonNode::asDouble)
                .sum())
        .isCloseTo(1, within(1e-6));
    assertThat(result.err())
        .isEqualToIgnoringNewLines("opinions: Records skipped because they have no text: 1");
  }

  @Test
  void topicsCanBeSavedEditedAndApplied() throws IOException {
    Path saved = folder.resolve("topics.json");

    assertThat(
            run("topics", SAMPLE, "--save", saved.toString(), "--format", "json")
                .json()
                .get(0)
                .fieldNames())
        .toIterable()
        .contains("label", "terms", "share");
    Files.writeString(
        saved,
        Files.readString(saved)
            .replaceFirst("\"Breakfast\",\\s+\"named\" : false", "\"Mornings\", \"named\": true"));

    assertThat(run("summarize", SAMPLE, "--topics", saved.toString()).out())
        .contains("  Mornings ");
  }

  @Test
  void outputGoesToAFileButNeverOverAnInput() throws IOException {
    String input = write("text\nLovely bread.\n");
    Path output = folder.resolve("out.txt");

    assertThat(run("summarize", input, "--output", output.toString()).out()).isEmpty();
    assertThat(output).content().startsWith("1 opinion");
    assertThat(run("summarize", input, "--output", input).status()).isEqualTo(2);
    assertThat(Path.of(input)).hasContent("text\nLovely bread.\n");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "{\"text\": \"a\"}\\n{\"text\": | line 2",
        "sku,weight\\nA1,3\\n | weight",
        "id,text\\n | no opinions",
        "id,text\\nx7,Good\\nx7,Bad\\n | x7"
      })
  void badInputGetsOneLineAndStatusTwo(String content, String cause) throws IOException {
    assertFails(run("summarize", write(content.replace("\\n", "\n"))), cause);
  }

  @ParameterizedTest
  @CsvSource({
    "summarize missing.csv, missing.csv",
    "summarize, FILE",
    "summarize SAMPLE --tokens 0, at least 1",
    "summarize SAMPLE --tokens 9 --opinions 9, exclude",
    "summarize SAMPLE --sampler best, knapsack-kl",
    "summarize SAMPLE --format pdf, markdown",
    "summarize SAMPLE --by colour, trip",
    "summarize SAMPLE --topics none.json, none.json",
    "summarize SAMPLE --output no/such/out.txt, folder",
    "classify SAMPLE --facets mood, emotion",
    "ponder SAMPLE, ponder"
  })
  void badUsageGetsOneLineAndStatusTwo(String command, String cause) {
    assertFails(run(command.replace("SAMPLE", SAMPLE).split(" ")), cause);
  }

  private static void assertFails(Result result, String cause) {
    assertThat(result.status()).isEqualTo(2);
    assertThat(result.out()).isEmpty();
    assertThat(result.err()).hasLineCount(1).contains(cause).doesNotContain("Exception");
  }

  private String write(String content) throws IOException {
    return Files.writeString(
            folder.resolve(content.startsWith("{") ? "in.jsonl" : "in.csv"), content)
        .toString();
  }

  private static Result run(String... args) {
    StringWriter out = new StringWriter();
    StringWriter err = new StringWriter();
    return new Result(
        Opinions.run(new PrintWriter(out), new PrintWriter(err), args),
        out.toString(),
        err.toString());
  }
}
