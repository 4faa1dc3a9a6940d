package dev.opinions.benchmarks.training;

import dev.opinions.internal.model.EmotionModel;
import dev.opinions.internal.model.LinearModel;
import dev.opinions.internal.model.ModelFile;
import dev.opinions.internal.model.OpinionModel;
import dev.opinions.internal.model.SentimentModel;
import java.io.BufferedOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.function.Predicate;
import java.util.function.ToIntFunction;

/**
 * Trains the sentiment and emotion models, writes them, and prints their accuracy on held-out
 * texts. The same data gives the same bytes. The model card describes the data folder.
 */
public final class TrainModels {
  private TrainModels() {}

  public static void main(String[] args) throws IOException {
    if (args.length != 3 || !Set.of("all", "licensed").contains(args[2])) {
      throw new IllegalArgumentException(
          "Expected DATA_FOLDER OUTPUT_FOLDER all|licensed, but got " + List.of(args));
    }
    Path output = Files.createDirectories(Path.of(args[1]));
    List<Labelled> texts = new DataFolder(Path.of(args[0])).read(args[2].equals("licensed"));
    List<Document> documents = Document.split(texts);
    List<Document> training = select(documents, label -> !label.heldOut());
    List<Document> heldOut = select(documents, Labelled::heldOut);

    LinearModel sentiment = new SentimentTraining(training, heldOut).train();
    write(sentiment, output.resolve(SentimentModel.FILE));
    reportSentiment(new SentimentModel(sentiment), heldOut);

    LinearModel emotion = EmotionTraining.train(training, heldOut);
    write(emotion, output.resolve(EmotionModel.FILE));
    reportEmotion(new EmotionModel(emotion), heldOut);
  }

  static void reportSentiment(SentimentModel model, List<Document> heldOut) {
    for (Source source : Source.values()) {
      List<Document> polar = select(heldOut, label -> label.source() == source && label.isPolar());
      if (!polar.isEmpty()) {
        double accuracy = compare(model, polar, Labelled::sentiment).balancedAccuracy();
        print(source + ", two classes, balanced accuracy", accuracy, polar);
      }
    }
    List<Document> sentences = select(heldOut, label -> label.source() == Source.DYNASENT);
    double accuracy = compare(model, sentences, Labelled::sentiment).balancedAccuracy();
    print("DYNASENT, three classes, balanced accuracy", accuracy, sentences);
  }

  static void reportEmotion(EmotionModel model, List<Document> heldOut) {
    List<Document> single = select(heldOut, label -> label.emotions().size() == 1);
    double f1 =
        compare(model, single, label -> model.classes().indexOf(label.emotions().get(0))).macroF1();
    print("GOEMOTIONS, seven emotions, macro F1", f1, single);
  }

  private static Confusion compare(
      OpinionModel model, List<Document> texts, ToIntFunction<Labelled> truth) {
    return new Confusion(
        texts.stream().map(Document::label).mapToInt(truth).toArray(),
        texts.stream().map(text -> text.classify(model)).toArray(double[][]::new));
  }

  private static List<Document> select(List<Document> documents, Predicate<Labelled> wanted) {
    return documents.stream().filter(document -> wanted.test(document.label())).toList();
  }

  private static void print(String measure, double value, List<Document> texts) {
    System.out.printf(
        Locale.ROOT, "%-48s %.3f on %d held-out texts%n", measure, value, texts.size());
  }

  private static void write(LinearModel model, Path file) throws IOException {
    try (OutputStream out = new BufferedOutputStream(Files.newOutputStream(file))) {
      ModelFile.write(model, out);
    }
  }
}
