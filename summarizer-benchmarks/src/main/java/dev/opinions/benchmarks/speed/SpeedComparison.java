package dev.opinions.benchmarks.speed;

import dev.opinions.Summarizers;
import dev.opinions.api.Corpus;
import dev.opinions.api.Summarizer;
import dev.opinions.benchmarks.table.Table;
import dev.opinions.corpus.Corpora;
import java.io.IOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ForkJoinPool;
import java.util.stream.Stream;

/**
 * Times our whole summary beside peers that only cluster the same reviews. The contenders run one
 * after another, each warm, from opinions in memory to its result.
 */
final class SpeedComparison {
  private SpeedComparison() {}

  /**
   * Takes the files and the peers, each separated by commas, then the Python executable, the path
   * of bertopic_timing.py and its number of rounds.
   */
  public static void main(String[] arguments) throws IOException, InterruptedException {
    List<Path> files = items(arguments[0]).map(Path::of).toList();
    if (files.isEmpty()) {
      throw new IllegalArgumentException("No files to time: set -Dspeed.files=a.jsonl,b.jsonl");
    }
    Map<String, Contender> peers = new LinkedHashMap<>();
    items(arguments[1]).forEach(name -> peers.put(name, peer(name, arguments)));
    List<Corpus> corpora = files.stream().map(Corpora::read).toList();

    int cores = Runtime.getRuntime().availableProcessors();
    List<Timing> alone = ours(Summarizers.extractive().build(), corpora);
    List<Timing> parallel =
        ours(Summarizers.extractive().executor(new ForkJoinPool(cores)).build(), corpora);
    Map<String, List<Timing>> results = new LinkedHashMap<>();
    results.put("ours, 1 thread", alone);
    results.put("ours, " + cores + " cores", parallel);
    for (Map.Entry<String, Contender> peer : peers.entrySet()) {
      results.put(peer.getKey(), peer.getValue().time(corpora));
    }

    Table table =
        new Table(
            "File",
            "Reviews",
            "Contender",
            "Groups found",
            "Rounds",
            "Median ms",
            "Ratio to 1 thread",
            "Ratio to " + cores + " cores");
    for (int i = 0; i < files.size(); i++) {
      for (Map.Entry<String, List<Timing>> result : results.entrySet()) {
        Timing timing = result.getValue().get(i);
        table.add(
            "%s|%d|%s|%d|%d|%.0f|%.1f|%.1f",
            files.get(i).getFileName(),
            corpora.get(i).size(),
            result.getKey(),
            timing.groups(),
            timing.milliseconds().size(),
            timing.median(),
            timing.median() / alone.get(i).median(),
            timing.median() / parallel.get(i).median());
      }
    }
    System.out.println(table);
  }

  private static List<Timing> ours(Summarizer summarizer, List<Corpus> corpora) {
    return Timing.of(corpora, corpus -> summarizer.summarize(corpus).points().size());
  }

  private static Contender peer(String name, String[] arguments) {
    return switch (name) {
      case "lingo" -> new Lingo();
      case "bertopic" -> new BerTopic(arguments[2], arguments[3], Integer.parseInt(arguments[4]));
      default ->
          throw new IllegalArgumentException(
              "There is no peer '" + name + "': set -Dspeed.peers to lingo, bertopic or both");
    };
  }

  private static Stream<String> items(String list) {
    return Stream.of(list.split(",")).map(String::strip).filter(item -> !item.isEmpty());
  }
}
