package dev.opinions.internal.model;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.Arrays;
import java.util.Random;
import java.util.TreeSet;
import org.junit.jupiter.api.Test;

class ModelFileTest {
  private static final Cue[] TERMS =
      Arrays.stream("not very loud but far too warm".split(" ", -1))
          .map(Cue::new)
          .toArray(Cue[]::new);

  @Test
  void aStoredModelScoresLikeTheWeightsItWasMadeFrom() throws IOException {
    Random random = new Random(1);
    TreeSet<Integer> distinct = new TreeSet<>();
    random.ints(5000, 0, 1 << Features.KEY_BITS).forEach(distinct::add);
    Features.extract(TERMS, 0, TERMS.length, (key, value) -> distinct.add(key));
    int[] keys = distinct.stream().mapToInt(Integer::intValue).toArray();
    float[] weights = new float[keys.length];
    for (int row = 0; row < keys.length; row++) {
      weights[row] = 2 * random.nextFloat() - 1;
    }
    double[] expected = {0};
    Features.extract(
        TERMS,
        0,
        TERMS.length,
        (key, value) -> expected[0] += value * weights[Arrays.binarySearch(keys, key)]);

    LinearModel model =
        ModelFile.read(
            bytes(LinearModel.of(new KeyIndex(keys), new float[][] {weights}, new float[] {0.5f})));

    assertThat(model.sums(TERMS, 0, TERMS.length)[0]).isCloseTo(expected[0], within(0.1));
    assertThat(model.score(0, 0, 1)).isEqualTo(0.5);
    assertThat(model.knows(new Cue("far"))).isTrue();
    assertThat(model.knows(new Cue("near"))).isFalse();
  }

  @Test
  void refusesAnotherVersion() throws IOException {
    byte[] bytes = bytes(LinearModel.of(new KeyIndex(new int[0]), new float[1][0], new float[1]));
    bytes[7]++;

    assertThatThrownBy(() -> ModelFile.read(bytes)).hasMessageContaining("train the models again");
  }

  @Test
  void theEmbeddedModelsStaySmall() throws IOException {
    int size =
        bytes(ModelFile.embedded(SentimentModel.FILE)).length
            + bytes(ModelFile.embedded(EmotionModel.FILE)).length;

    assertThat(size).isLessThanOrEqualTo(1_700_000);
  }

  private static byte[] bytes(LinearModel model) throws IOException {
    ByteArrayOutputStream out = new ByteArrayOutputStream();
    ModelFile.write(model, out);
    return out.toByteArray();
  }
}
