package dev.opinions.cli;

import dev.opinions.api.FacetClassifier;
import dev.opinions.topic.Topics;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The options that say where topics come from. */
final class TopicOptions {
  @Option(
      names = "--seed-topics",
      paramLabel = "WORD",
      split = ",",
      description = "Topics to look for, such as price,battery.")
  @Nullable List<String> seeds;

  @Option(
      names = "--topics",
      paramLabel = "FILE",
      description = "Apply topics that `topics --save` wrote.")
  @Nullable Path file;

  FacetClassifier classifier() {
    if (file == null) {
      return seeds == null ? Topics.discover() : Topics.seeded(seeds);
    }
    if (seeds != null) {
      throw new IllegalArgumentException("--topics and --seed-topics exclude each other: give one");
    }
    try {
      return Topics.load(file);
    } catch (IOException e) {
      throw new IllegalArgumentException(
          Files.exists(file) ? e.getMessage() : file + ": no such file", e);
    }
  }
}
