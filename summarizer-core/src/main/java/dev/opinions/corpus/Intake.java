package dev.opinions.corpus;

import dev.opinions.api.Corpus;
import dev.opinions.api.Opinion;
import dev.opinions.internal.Work;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Turns the rows of one table after another into the opinions of a corpus. */
final class Intake {
  private static final Pattern CARRIAGE_RETURN = Pattern.compile("\r\n?");

  /** Stands for a record without text, which the corpus counts and leaves out. */
  private static final Opinion SKIPPED = Opinion.of("skipped", "");

  private record Place(String file, long line) {}

  private record Draft(Table.Row row, Opinion.Builder opinion) {}

  private final ColumnNames names;
  private final List<Opinion> opinions = new ArrayList<>();
  private final List<String> warnings = new ArrayList<>();
  private final Map<String, Place> placeOfId = new HashMap<>();

  Intake(ColumnNames names) {
    this.names = names;
  }

  /** Adds a table's rows. A generated id is the prefix and the row's number. */
  void add(Table table, String idPrefix) {
    if (table.rows.isEmpty()) {
      throw table.source.error("it has no opinions: give a file with at least one record");
    }
    List<Integer> text = names.find(Role.TEXT, table);
    List<Integer> id = names.find(Role.ID, table);
    List<Integer> title = names.find(Role.TITLE, table);
    List<Draft> drafts = drafts(table, text, ids(table, id, idPrefix));
    for (int column = 0; column < table.columns.size(); column++) {
      String name = table.columns.get(column);
      if (title.contains(column)) {
        fill(column, drafts, Intake::withNewlines, Opinion.Builder::title);
      } else if (!text.contains(column) && !id.contains(column)) {
        fill(column, drafts, value -> value, (to, value) -> to.attribute(name, value));
      }
    }
    for (int column : names.find(Role.RATING, table)) {
      Ratings ratings = new Ratings(table.source, table.columns.get(column), cells(column, drafts));
      warnUnread(
          table, column, Role.RATING, fill(column, drafts, ratings::read, Opinion.Builder::rating));
    }
    for (int column : names.find(Role.DATE, table)) {
      String name = table.columns.get(column);
      Dates dates = new Dates(table.source, name, cells(column, drafts));
      // As an attribute the date is its day, so that grouping by it does not split by the second.
      BiConsumer<Opinion.Builder, Instant> setter =
          (to, date) ->
              to.date(date).attribute(name, LocalDate.ofInstant(date, ZoneOffset.UTC).toString());
      warnUnread(table, column, Role.DATE, fill(column, drafts, dates::read, setter));
    }
    drafts.forEach(draft -> opinions.add(draft.opinion().build()));
    warnings.addAll(table.source.warnings);
  }

  Corpus corpus() {
    return Corpus.of(opinions, warnings);
  }

  private static List<String> ids(Table table, List<Integer> idColumn, String prefix) {
    List<String> ids = new ArrayList<>();
    table.rows.forEach(row -> ids.add(idColumn.isEmpty() ? "" : row.get(idColumn.get(0))));
    Set<String> taken = ids.contains("") ? new HashSet<>(ids) : Set.of();
    for (int i = 0; i < ids.size(); i++) {
      if (ids.get(i).isEmpty()) {
        String number = prefix + (i + 1);
        ids.set(i, taken.contains(number) ? "record-" + number : number);
      }
    }
    return ids;
  }

  private List<Draft> drafts(Table table, List<Integer> textColumns, List<String> ids) {
    List<Draft> drafts = new ArrayList<>();
    List<Long> damaged = new ArrayList<>();
    for (int i = 0; i < ids.size(); i++) {
      Work.stopIfInterrupted();
      Table.Row row = table.rows.get(i);
      String text = text(row, textColumns);
      if (text.isEmpty()) {
        opinions.add(SKIPPED);
        continue;
      }
      if (text.indexOf(0xFFFD) >= 0) {
        damaged.add(row.line);
      }
      claim(ids.get(i), row, table.source);
      drafts.add(new Draft(row, Opinion.builder(ids.get(i), text)));
    }
    if (drafts.isEmpty()) {
      throw table.source.error(
          "it has no opinions, as no record has text in %s: name another column with the text"
              + " option",
          Source.list(textColumns.stream().map(table.columns::get).toList()));
    }
    table.source.warnIfMisread(damaged);
    return drafts;
  }

  private void claim(String id, Table.Row row, Source source) {
    Place first = placeOfId.putIfAbsent(id, new Place(source.name, row.line));
    if (first != null) {
      throw source.error(
          "the id %s on line %d is also on line %d%s: remove the repeat, or name a column of"
              + " distinct ids with the id option",
          Source.quote(id),
          row.line,
          first.line(),
          first.file().equals(source.name) ? "" : " of " + first.file());
    }
  }

  private static String text(Table.Row row, List<Integer> columns) {
    String text = "";
    for (int column : columns) {
      text = text.isEmpty() ? row.get(column) : (text + "\n\n" + row.get(column)).strip();
    }
    return withNewlines(text);
  }

  private static String withNewlines(String text) {
    return text.indexOf('\r') < 0 ? text : CARRIAGE_RETURN.matcher(text).replaceAll("\n");
  }

  private static List<String> cells(int column, List<Draft> drafts) {
    return drafts.stream().map(draft -> draft.row().get(column)).toList();
  }

  /** Sets each value that a column has, and returns the lines of those that were unreadable. */
  private static <T> List<Long> fill(
      int column,
      List<Draft> drafts,
      Function<String, @Nullable T> reader,
      BiConsumer<Opinion.Builder, T> setter) {
    List<Long> unread = new ArrayList<>();
    for (Draft draft : drafts) {
      Work.stopIfInterrupted();
      String cell = draft.row().get(column);
      if (!cell.isEmpty()) {
        T value = reader.apply(cell);
        if (value == null) {
          unread.add(draft.row().line);
        } else {
          setter.accept(draft.opinion(), value);
        }
      }
    }
    return unread;
  }

  private static void warnUnread(Table table, int column, Role role, List<Long> lines) {
    String name = Source.quote(table.columns.get(column));
    table.source.warnOfLines(lines, role.option(), "in column " + name + " could not be read");
  }
}
