package dev.opinions.corpus;

import de.siegmar.fastcsv.reader.CsvParseException;
import de.siegmar.fastcsv.reader.CsvReader;
import de.siegmar.fastcsv.reader.CsvRecord;
import de.siegmar.fastcsv.reader.CsvRecordHandler;
import de.siegmar.fastcsv.reader.FieldMismatchStrategy;
import dev.opinions.internal.Work;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** Reads delimited text: finds its separator and header row, and checks each record's shape. */
final class CsvTable {
  private static final int FIRST_ROWS = 20;

  /**
   * How the first rows look under one separator.
   *
   * @param header the index of the likeliest header among them
   * @param known how many of its cells name a column with a role
   */
  private record Layout(char separator, List<List<String>> rows, int header, long known) {
    List<String> names() {
      return rows.isEmpty() ? List.of() : rows.get(header);
    }

    /** Counts the rows that the separator splits as it splits the header. */
    long evenRows() {
      return rows.stream().filter(row -> row.size() > 1 && row.size() == names().size()).count();
    }
  }

  private CsvTable() {}

  static Table read(Source source, ColumnNames names) {
    // Columns that are given by number say that there is no header, and are no names to look for.
    List<String> text = names.given(Role.TEXT);
    boolean byNumber = !text.isEmpty() && text.stream().allMatch(n -> n.matches("[1-9]\\d{0,2}"));
    ColumnNames sought = byNumber ? ColumnNames.USUAL : names;
    Layout layout =
        Stream.of(',', ';', '\t', '|')
            .map(separator -> layout(source.head, separator, sought))
            .max(Comparator.comparingLong(Layout::known).thenComparingLong(Layout::evenRows))
            .orElseThrow();
    List<CsvRecord> records = parse(source, layout.separator());
    Table table = new Table(source);
    if (records.isEmpty()) {
      return table;
    }
    if (layout.known() == 0 && byNumber) {
      for (int column = 1; column <= records.get(0).getFieldCount(); column++) {
        table.addColumn(Integer.toString(column));
      }
      addRows(table, records, List.of());
      return table;
    }
    CsvRecord header = records.get(layout.header());
    if (layout.known() == 0 && header.getFields().stream().anyMatch(CsvTable::isValue)) {
      throw source.error(
          "the header row is missing: add one, or give the text option the column's number, 1 to %d",
          header.getFieldCount());
    }
    header.getFields().forEach(name -> table.addColumn(name.strip()));
    source.warnOfLines(
        records.stream().limit(layout.header()).map(CsvRecord::getStartingLineNumber).toList(),
        "row",
        "above the header went unused");
    addRows(
        table, records.subList(firstRecord(records, layout), records.size()), header.getFields());
    return table;
  }

  private static CsvReader.CsvReaderBuilder dialect(char separator) {
    return CsvReader.builder()
        .fieldSeparator(separator)
        .trimWhitespacesAroundQuotes(separator != '\t')
        .extraFieldStrategy(FieldMismatchStrategy.IGNORE)
        .missingFieldStrategy(FieldMismatchStrategy.IGNORE);
  }

  private static Layout layout(String head, char separator, ColumnNames names) {
    List<List<String>> rows = new ArrayList<>();
    try {
      dialect(separator).allowUnclosedQuote(true).ofCsvRecord(head).stream()
          .map(CsvRecord::getFields)
          .filter(row -> filled(row) > 0)
          .limit(FIRST_ROWS)
          .forEach(rows::add);
    } catch (CsvParseException wrongSeparatorOrMalformed) {
      // The rows so far decide. If this separator wins, the full parse reports the fault.
    }
    int header = 0;
    long known = -1;
    for (int i = 0; i < rows.size(); i++) {
      List<String> row = rows.get(i);
      long count = row.stream().filter(cell -> names.knows(cell.strip())).count();
      // A lone "Reviews" above the table is its title, though it could name a column.
      if (count > known || (count == known && filled(rows.get(header)) == 1 && filled(row) > 1)) {
        header = i;
        known = count;
      }
      // Rows above a header hold a title, or a label and its value, and no more.
      if (filled(row) > 2) {
        break;
      }
    }
    return new Layout(separator, rows, header, Math.max(known, 0));
  }

  private static List<CsvRecord> parse(Source source, char separator) {
    CsvRecordHandler limits = CsvRecordHandler.builder().maxFieldSize(Source.MAX_CHARS).build();
    List<CsvRecord> records = new ArrayList<>();
    try {
      for (CsvRecord row :
          dialect(separator).allowUnclosedQuote(false).build(limits, source.open())) {
        Work.stopIfInterrupted();
        if (filled(row.getFields()) > 0) {
          records.add(row);
        }
      }
    } catch (CsvParseException e) {
      // FastCSV gives the line only in its message.
      throw source.error(
          "the record on line %s is malformed: close its quotes, double those inside a value, and"
              + " keep a value under %,d characters",
          String.valueOf(e.getMessage()).replaceFirst("(?s).*line (\\d+).*", "$1"),
          Source.MAX_CHARS);
    }
    return records;
  }

  /** Survey tools put the questions and a row of import ids between the header and the answers. */
  private static int firstRecord(List<CsvRecord> records, Layout layout) {
    int first = layout.header() + 1;
    for (int i = first; i < Math.min(first + 2, records.size()); i++) {
      if (records.get(i).getField(0).startsWith("{\"ImportId\"")) {
        return i + 1;
      }
    }
    return first;
  }

  private static void addRows(Table table, List<CsvRecord> records, List<String> header) {
    int width = table.columns.size();
    List<Long> headers = new ArrayList<>();
    List<Long> narrow = new ArrayList<>();
    for (CsvRecord row : records) {
      long line = row.getStartingLineNumber();
      List<String> cells = row.getFields();
      if (cells.size() > width && filled(cells.subList(width, cells.size())) > 0) {
        throw table.source.error(
            "the record on line %d has %d values for %d columns: put quotes around a value that"
                + " holds the separator",
            line, cells.size(), width);
      }
      if (cells.size() < width) {
        narrow.add(line);
      }
      if (cells.equals(header)) {
        headers.add(line);
      } else {
        table.rows.add(new Table.Row(line, cells.toArray(String[]::new)));
      }
    }
    table.source.warnOfLines(narrow, "record", "had fewer values than there are columns");
    table.source.warnOfLines(headers, "repeated header", "went unused");
  }

  private static boolean isValue(String cell) {
    return Table.isNumber(cell) || Dates.isDate(cell);
  }

  private static int filled(List<String> cells) {
    int count = 0;
    for (String cell : cells) {
      count += cell.isBlank() ? 0 : 1;
    }
    return count;
  }
}
