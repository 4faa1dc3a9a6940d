package dev.opinions.benchmarks.training;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.MappingIterator;
import com.fasterxml.jackson.databind.ObjectMapper;
import dev.opinions.internal.Hashes;
import dev.opinions.internal.text.TokenizedText;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Reads the labelled texts of a data folder, holds some out, and keeps the two parts apart. */
final class DataFolder {
  private static final int ONE_HELD_OUT_IN = 12;

  /**
   * Never read, so that summaries of these show how the models do on an unseen hotel or product.
   */
  private static final Set<String> UNSEEN =
      Set.of(
          "belvedere-hotel.jsonl",
          "hotel-edison.jsonl",
          "the-pearl-hotel.jsonl",
          "yotel-new-york-times-square.jsonl",
          "airpods.jsonl",
          "mouse.jsonl",
          "ventilatore.jsonl");

  private static final Set<String> UNPLEASANT = Set.of("anger", "disgust", "fear", "sadness");
  private static final ObjectMapper JSON = new ObjectMapper();

  private final Path root;

  DataFolder(Path root) {
    this.root = root;
  }

  /** Returns each text once, without those under {@code judge}, where the folder has that. */
  List<Labelled> read(boolean licensedOnly) throws IOException {
    List<Labelled> all = new ArrayList<>();
    for (Source source : Source.values()) {
      if (source != Source.INVENTED && (source.licensed || !licensedOnly)) {
        all.addAll(read(source));
      }
    }
    Set<List<String>> taken = new HashSet<>();
    if (Files.exists(root.resolve("judge"))) {
      for (JsonNode row : rows(root.resolve("judge"))) {
        taken.add(TokenizedText.words(row.path("text").asText()));
      }
    }
    List<Labelled> kept = new ArrayList<>(InventedPhrases.read());
    for (Labelled text : all) {
      if (text.heldOut() && taken.add(words(text))) {
        kept.add(text);
        if (text.source() == Source.SST_SENTENCES) {
          addPhrases(words(text), taken);
        }
      }
    }
    for (Labelled text : all) {
      if (!text.heldOut() && taken.add(words(text))) {
        kept.add(text);
      }
    }
    return kept;
  }

  private static List<String> words(Labelled text) {
    return TokenizedText.words(text.text());
  }

  /**
   * The treebank's phrases are cut from its sentences, so a held-out one would leak through them.
   */
  private static void addPhrases(List<String> sentence, Set<List<String>> taken) {
    for (int from = 0; from < sentence.size(); from++) {
      for (int to = from + 2; to <= sentence.size(); to++) {
        taken.add(sentence.subList(from, to));
      }
    }
  }

  private List<Labelled> read(Source source) throws IOException {
    List<Labelled> texts = new ArrayList<>();
    for (JsonNode row : rows(root.resolve(source.path))) {
      String text = field(row, "text", "reviewDescription").asText("");
      String title = field(row, "title", "reviewTitle").asText("");

      List<String> emotions = row.path("labels").valueStream().map(JsonNode::asText).toList();
      int stars = stars(row, emotions);
      // CEBaB's texts are edits of one another within a group.
      long draw = Hashes.of(row.path("group").asText(text));
      boolean heldOut = source != Source.SST_PHRASES && Math.floorMod(draw, ONE_HELD_OUT_IN) == 0;
      if (row.path("lang").asText("en").equals("en") && !text.isBlank()) {
        texts.add(new Labelled(source, title, text, stars, emotions, heldOut));
      }
    }
    return texts;
  }

  private static int stars(JsonNode row, List<String> emotions) {
    if (emotions.isEmpty()) {
      return row.has("label")
          ? Labelled.starsOf(row.get("label").asText())
          : field(row, "rating", "ratingScore").asInt();
    }
    // "No emotion" does not mean neutral sentiment, and surprise can go either way.
    return UNPLEASANT.containsAll(emotions) ? 1 : emotions.equals(List.of("joy")) ? 5 : 0;
  }

  private static JsonNode field(JsonNode row, String name, String otherName) {
    return row.path(row.has(name) ? name : otherName);
  }

  /** Returns the records of a JSON Lines file, or of all such files under a folder. */
  private static List<JsonNode> rows(Path path) throws IOException {
    List<JsonNode> rows = new ArrayList<>();
    try (Stream<Path> files = Files.walk(path)) {
      for (Path file : files.sorted().toList()) {
        String name = file.getFileName().toString();
        if (name.endsWith(".jsonl") && !UNSEEN.contains(name)) {
          try (MappingIterator<JsonNode> lines =
              JSON.readerFor(JsonNode.class).readValues(file.toFile())) {
            lines.readAll(rows);
          }
        }
      }
    }
    return rows;
  }
}
