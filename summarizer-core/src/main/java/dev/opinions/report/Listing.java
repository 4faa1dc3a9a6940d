package dev.opinions.report;

import dev.opinions.internal.Json;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** A table that can be written as lines of text, Markdown or JSON. */
public final class Listing {
  private final List<String> header;
  private final int size;
  private final IntFunction<List<String>> cells;
  private final IntFunction<Map<String, Object>> objects;

  Listing(
      List<String> header,
      int size,
      IntFunction<List<String>> cells,
      IntFunction<Map<String, Object>> objects) {
    this.header = header;
    this.size = size;
    this.cells = cells;
    this.objects = objects;
  }

  /** Returns a header and the rows, in aligned columns. */
  public List<String> text() {
    List<List<String>> rows =
        rows().stream().map(row -> row.stream().map(Markdown::oneLine).toList()).toList();
    String layout =
        IntStream.range(0, header.size())
            .mapToObj(
                i ->
                    "%-" + rows.stream().mapToInt(row -> row.get(i).length()).max().orElse(1) + "s")
            .collect(Collectors.joining("  "));
    return rows.stream().map(row -> layout.formatted(row.toArray()).stripTrailing()).toList();
  }

  public List<String> markdown() {
    List<List<String>> rows = rows();
    rows.replaceAll(row -> row.stream().map(Markdown::escape).toList());
    rows.add(1, Collections.nCopies(header.size(), "---"));
    return rows.stream().map(row -> "| " + String.join(" | ", row) + " |").toList();
  }

  /** Returns an object for each row. */
  public List<String> json() {
    return IntStream.range(0, size).mapToObj(objects).map(Json::line).toList();
  }

  private List<List<String>> rows() {
    List<List<String>> rows = new ArrayList<>(List.of(header));
    IntStream.range(0, size).mapToObj(cells).forEach(rows::add);
    return rows;
  }
}
