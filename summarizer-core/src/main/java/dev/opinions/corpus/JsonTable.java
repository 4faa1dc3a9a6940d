package dev.opinions.corpus;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.core.JsonToken;
import com.fasterxml.jackson.core.StreamReadConstraints;
import com.fasterxml.jackson.core.exc.StreamConstraintsException;
import com.fasterxml.jackson.core.json.JsonReadFeature;
import dev.opinions.internal.Work;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/**
 * Reads JSON and JSON Lines alike, as a sequence of records or of arrays of them. Nested objects
 * give columns with dotted names. Where the outer objects have no text, the records are sought in
 * the arrays that they wrap.
 */
final class JsonTable {
  private static final int MAX_DEPTH = 100;
  private static final JsonFactory JSON =
      JsonFactory.builder()
          .enable(JsonReadFeature.ALLOW_NON_NUMERIC_NUMBERS, JsonReadFeature.ALLOW_TRAILING_COMMA)
          .streamReadConstraints(
              StreamReadConstraints.builder()
                  .maxNestingDepth(MAX_DEPTH)
                  .maxStringLength(Source.MAX_CHARS)
                  .build())
          .build();

  private record Field(String name, String value) {}

  private record Array(String name, List<Item> items) {}

  private record Item(long line, List<Field> fields, List<Array> arrays) {}

  private final Source source;
  private final ColumnNames names;
  private final JsonParser parser;

  private JsonTable(Source source, ColumnNames names, JsonParser parser) {
    this.source = source;
    this.names = names;
    this.parser = parser;
  }

  static Table read(Source source, ColumnNames names) {
    try (JsonParser parser = JSON.createParser(source.open())) {
      JsonTable json = new JsonTable(source, names, parser);
      return json.table(json.unwrap(json.parse()));
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  private List<Item> parse() {
    List<Item> items = new ArrayList<>();
    long opened = 0;
    try {
      while (parser.nextToken() != null) {
        opened = line();
        if (parser.hasToken(JsonToken.START_ARRAY)) {
          while (parser.nextToken() != JsonToken.END_ARRAY) {
            opened = line();
            items.add(outerItem());
            opened = 0;
          }
        } else {
          items.add(outerItem());
        }
        opened = 0;
      }
      return items;
    } catch (StreamConstraintsException e) {
      throw source.error(
          "line %d is over the limit of %,d characters in a value or %d levels of nesting: shorten"
              + " or remove it",
          parser.currentLocation().getLineNr(), Source.MAX_CHARS, MAX_DEPTH);
    } catch (IOException e) {
      // A record that was cut off is noticed only on a later line, so both lines are named.
      int noticed = parser.currentLocation().getLineNr();
      throw source.error(
          "malformed JSON %sat line %d, column %d: mend or remove that record",
          opened == 0 || opened == noticed
              ? ""
              : "in the record from line " + opened + ", noticed ",
          noticed,
          parser.currentLocation().getColumnNr());
    }
  }

  private Item outerItem() throws IOException {
    if (!isItem() && !parser.hasToken(JsonToken.VALUE_NULL)) {
      throw source.error(
          "the record on line %d is neither an object nor a string: write it as {\"text\": ...}",
          line());
    }
    return item("text");
  }

  private boolean isItem() {
    return parser.hasToken(JsonToken.START_OBJECT) || parser.hasToken(JsonToken.VALUE_STRING);
  }

  /** Reads a record. One that is a bare string goes into the column {@code name}. */
  private Item item(String name) throws IOException {
    Work.stopIfInterrupted();
    Item item = new Item(line(), new ArrayList<>(), new ArrayList<>());
    addValue(item, parser.hasToken(JsonToken.START_OBJECT) ? "" : name);
    return item;
  }

  private void addValue(Item item, String name) throws IOException {
    switch (parser.currentToken()) {
      case START_OBJECT -> {
        for (String key; (key = parser.nextFieldName()) != null; ) {
          parser.nextToken();
          addValue(item, name.isEmpty() ? key.strip() : name + "." + key.strip());
        }
      }
      case START_ARRAY -> {
        List<Item> items = new ArrayList<>();
        while (parser.nextToken() != JsonToken.END_ARRAY) {
          if (isItem() || parser.hasToken(JsonToken.VALUE_NULL)) {
            items.add(item(name.substring(name.lastIndexOf('.') + 1)));
          } else {
            parser.skipChildren();
          }
        }
        item.arrays().add(new Array(name, items));
      }
      default -> {
        // Python writes a missing value as NaN.
        boolean absent = parser.hasToken(JsonToken.VALUE_NULL) || parser.isNaN();
        item.fields().add(new Field(name, absent ? "" : parser.getText()));
      }
    }
  }

  private long line() {
    return parser.currentTokenLocation().getLineNr();
  }

  /** Returns the records of the wrapped array that holds the text, else the items themselves. */
  private List<Item> unwrap(List<Item> items) {
    if (items.stream().allMatch(item -> item.arrays().isEmpty())
        || hasText(items, Role.VAGUE_TEXT)) {
      return items;
    }
    Map<String, List<Item>> arrays = new LinkedHashMap<>();
    for (Item outer : items) {
      // Several wrappers, one for each product say, tell their records apart.
      List<Field> inherited =
          outer.fields().stream().map(f -> new Field("parent." + f.name(), f.value())).toList();
      for (Array array : outer.arrays()) {
        if (items.size() > 1) {
          array.items().forEach(inner -> inner.fields().addAll(inherited));
        }
        arrays.computeIfAbsent(array.name(), unused -> new ArrayList<>()).addAll(array.items());
      }
    }
    arrays.replaceAll((name, inner) -> unwrap(inner));
    if (items.size() == 1 && arrays.size() == 1 && !hasText(items, Role.NONE)) {
      return arrays.values().iterator().next();
    }
    // Beside a vague text of the items' own, "replies" and the like are not the opinions.
    boolean ownText = items.size() > 1 && hasText(items, Role.NONE);
    arrays.values().removeIf(inner -> !hasText(inner, Role.NONE));
    if (ownText || arrays.keySet().stream().anyMatch(JsonTable::namesOpinions)) {
      arrays.keySet().removeIf(name -> !namesOpinions(name));
    }
    if (arrays.size() > 1) {
      throw source.error(
          "the opinions could be in any of the arrays %s: keep one of them in the file",
          Source.list(arrays.keySet()));
    }
    return arrays.values().stream().findFirst().orElse(items);
  }

  private static boolean namesOpinions(String array) {
    return Role.TEXT.rank(array) != Role.NONE;
  }

  private boolean hasText(List<Item> items, int betterThan) {
    return items.stream()
        .flatMap(item -> item.fields().stream())
        .filter(field -> !Table.isNumber(field.value()))
        .map(Field::name)
        .distinct()
        .anyMatch(name -> names.rank(Role.TEXT, name) < betterThan);
  }

  private Table table(List<Item> items) {
    Table table = new Table(source);
    Map<String, Integer> columns = new HashMap<>();
    for (Item item : items) {
      item.fields().forEach(field -> columns.computeIfAbsent(field.name(), table::addColumn));
      String[] cells = new String[columns.size()];
      for (Field field : item.fields()) {
        int column = columns.getOrDefault(field.name(), -1);
        if (cells[column] != null) {
          throw source.error(
              "the record on line %d has the key %s twice: remove one",
              item.line(), Source.quote(field.name()));
        }
        cells[column] = field.value();
      }
      table.rows.add(new Table.Row(item.line(), cells));
    }
    return table;
  }
}
