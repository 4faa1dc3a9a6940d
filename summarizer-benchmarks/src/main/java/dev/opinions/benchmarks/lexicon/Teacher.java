package dev.opinions.benchmarks.lexicon;

import static java.util.stream.Collectors.groupingBy;

import ai.djl.huggingface.tokenizers.HuggingFaceTokenizer;
import ai.onnxruntime.OnnxTensor;
import ai.onnxruntime.OrtEnvironment;
import ai.onnxruntime.OrtException;
import ai.onnxruntime.OrtSession;
import dev.opinions.internal.Vectors;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** The sentence transformer whose vectors the lexicon learns to imitate. */
final class Teacher implements AutoCloseable {
  private static final int BATCH_SIZE = 64;

  private final OrtEnvironment environment = OrtEnvironment.getEnvironment();
  private final HuggingFaceTokenizer tokenizer;
  private final OrtSession session;

  /** Opens a folder that holds tokenizer.json and onnx/model.onnx. */
  Teacher(Path folder) throws IOException, OrtException {
    // Without these, DJL reports its use over the network and may download a library.
    System.setProperty("OPT_OUT_TRACKING", "true");
    System.setProperty("RUST_FLAVOR", "cpu");
    environment.setTelemetry(false);
    tokenizer =
        HuggingFaceTokenizer.newInstance(
            folder.resolve("tokenizer.json"), Map.of("padding", "false"));
    try (OrtSession.SessionOptions options = new OrtSession.SessionOptions()) {
      options.setIntraOpNumThreads(1);
      session = environment.createSession(folder.resolve("onnx/model.onnx").toString(), options);
    }
  }

  /** Returns mean-pooled unit vectors. A batch holds texts of one length, so none is padded. */
  float[][] embed(List<String> texts) throws OrtException {
    long[][] ids =
        texts.stream().map(text -> tokenizer.encode(text).getIds()).toArray(long[][]::new);
    float[][] vectors = new float[ids.length][];
    for (List<Integer> rows :
        IntStream.range(0, ids.length).boxed().collect(groupingBy(i -> ids[i].length)).values()) {
      for (int from = 0; from < rows.size(); from += BATCH_SIZE) {
        List<Integer> batch = rows.subList(from, Math.min(rows.size(), from + BATCH_SIZE));
        float[][][] states = run(batch.stream().map(i -> ids[i]).toArray(long[][]::new));
        for (int i = 0; i < states.length; i++) {
          float[] sum = new float[states[i][0].length];
          for (float[] state : states[i]) {
            Vectors.add(sum, state, 1);
          }
          vectors[batch.get(i)] = Vectors.normalize(sum);
        }
      }
    }
    return vectors;
  }

  private float[][][] run(long[][] ids) throws OrtException {
    long[] ones = IntStream.range(0, ids[0].length).mapToLong(i -> 1).toArray();
    long[][] attended = IntStream.range(0, ids.length).mapToObj(i -> ones).toArray(long[][]::new);
    try (OnnxTensor input = OnnxTensor.createTensor(environment, ids);
        OnnxTensor mask = OnnxTensor.createTensor(environment, attended);
        OnnxTensor types = OnnxTensor.createTensor(environment, new long[ids.length][ones.length]);
        OrtSession.Result result =
            session.run(
                Map.of("input_ids", input, "attention_mask", mask, "token_type_ids", types))) {
      return (float[][][]) result.get(0).getValue();
    }
  }

  @Override
  public void close() throws OrtException {
    tokenizer.close();
    session.close();
  }
}
