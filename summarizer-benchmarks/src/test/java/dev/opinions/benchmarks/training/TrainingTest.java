package dev.opinions.benchmarks.training;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TrainingTest {

  @Test
  void dropsRepeatsAndTextsKeptForMeasuring(@TempDir Path data) throws IOException {
    write(data.resolve("train/cebab.jsonl"), "{'text': 'Cold soup.', 'rating': 2}");
    write(data.resolve("train/goemotions.jsonl"), "{'text': 'cold SOUP', 'labels': ['anger']}");
    write(data.resolve("train/dynasent.jsonl"), "{'text': 'Warm bread!', 'label': 'positive'}");
    write(data.resolve("judge/sentiment/any.jsonl"), "{'text': 'warm bread'}");

    assertThat(new DataFolder(data).read(true))
        .filteredOn(text -> text.source() != Source.INVENTED)
        .extracting(Labelled::text)
        .hasSize(1)
        .allSatisfy(text -> assertThat(text).containsIgnoringCase("cold soup"));
  }

  @Test
  void aRegressionLearnsItsLabelsAndRepeatsItself() {
    List<Document> documents =
        Document.split(
            List.of(Labelled.invented("warm bread", 5), Labelled.invented("cold bread", 1)));
    FeatureSpace space = new FeatureSpace(documents, 1);
    Regression regression = new Regression(space);
    documents.forEach(d -> regression.add(space.row(d), d.label().isPositive(), d.source(), 10));

    for (Document document : documents) {
      double score = regression.fit(1, 1).score(space.row(document));
      assertThat(score > 0).isEqualTo(document.label().isPositive());
      assertThat(regression.fit(1, 1).score(space.row(document))).isEqualTo(score);
    }
  }

  @Test
  void scoresOnlyAmongTheClassesThatOccur() {
    double[] first = {0.3, 0.6, 0.1};
    double[] last = {0.1, 0.6, 0.3};
    Confusion confusion = new Confusion(new int[] {0, 0, 2}, new double[][] {first, last, last});

    assertThat(confusion.balancedAccuracy()).isEqualTo(0.75);
    assertThat(confusion.macroF1()).isEqualTo(2.0 / 3);
  }

  @Test
  void expandsEveryChoice() {
    assertThat(InventedPhrases.expand("{a,b} x {c,d}"))
        .containsExactly("a x c", "a x d", "b x c", "b x d");
  }

  private static void write(Path file, String record) throws IOException {
    Files.createDirectories(file.getParent());
    Files.writeString(file, record.replace('\'', '"'));
  }
}
