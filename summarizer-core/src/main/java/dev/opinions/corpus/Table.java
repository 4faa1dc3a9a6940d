package dev.opinions.corpus;

import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** A file's records as strings under distinct column names, whatever its format was. */
final class Table {
  static final int MAX_COLUMNS = 4096;
  private static final Pattern NUMBER = Pattern.compile("[-+]?\\d+([.,]\\d+)?");

  final Source source;
  final List<String> columns = new ArrayList<>();
  final List<Row> rows = new ArrayList<>();

  /** A record, with the line on which it starts. */
  static final class Row {
    final long line;
    private final @Nullable String[] cells;

    Row(long line, @Nullable String[] cells) {
      this.line = line;
      this.cells = cells;
    }

    /** Returns a value without surrounding space, or "" if the record has none. */
    String get(int column) {
      String cell = column < cells.length ? cells[column] : null;
      return cell == null ? "" : cell.strip();
    }
  }

  Table(Source source) {
    this.source = source;
  }

  /** Adds a column and returns its index. A name that is taken gets the column's number. */
  int addColumn(String name) {
    int number = columns.size() + 1;
    if (number > MAX_COLUMNS) {
      throw source.error(
          "it is over the limit of %d columns: export a record for each opinion, with fewer columns",
          MAX_COLUMNS);
    }
    String distinct = columns.contains(name) ? name + " (" + number + ")" : name;
    columns.add(name.isEmpty() ? "column " + number : distinct);
    return number - 1;
  }

  boolean holdsOnlyNumbers(int column) {
    return rows.stream().map(row -> row.get(column)).allMatch(v -> v.isEmpty() || isNumber(v))
        && rows.stream().anyMatch(row -> !row.get(column).isEmpty());
  }

  static boolean isNumber(String value) {
    return NUMBER.matcher(value).matches();
  }
}
