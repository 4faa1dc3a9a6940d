package dev.opinions.corpus;

import static java.util.Objects.requireNonNull;

import dev.opinions.api.Corpus;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Reads a corpus from CSV, TSV, JSON or JSON Lines. The format, separator, encoding and usual
 * column names are recognised; {@link #reader()} names what is not.
 *
 * <pre>{@code
 * Corpus reviews = Corpora.read(Path.of("reviews.csv"));
 * Corpus answers = Corpora.reader().text("liked", "disliked").read(Path.of("survey.csv"));
 * }</pre>
 *
 * <p>An opinion's id is the id column's value, or else its record's number from 1. Columns other
 * than the id, title and text become attributes. Records without text are {@linkplain
 * Corpus#skipped() skipped}. A rating or date that is unreadable or ambiguous is left out and
 * {@linkplain Corpus#warnings() reported}, and its opinion is kept.
 */
public final class Corpora {
  private Corpora() {}

  /**
   * Reads a file with no options.
   *
   * @throws CorpusException if the file cannot be read, is malformed or has no opinions
   */
  public static Corpus read(Path file) {
    return reader().read(file);
  }

  /** Returns a reader with no options set. */
  public static Reader reader() {
    return new Reader(ColumnNames.USUAL, null);
  }

  /**
   * Reads files with options. It is immutable: each option returns a new reader. A column is named
   * in any case, and a nested JSON key with dots, as in {@code review.body}.
   */
  public static final class Reader {
    private final ColumnNames names;
    private final @Nullable Charset encoding;

    private Reader(ColumnNames names, @Nullable Charset encoding) {
      this.names = names;
      this.encoding = encoding;
    }

    /**
     * Names the text's columns. Several are joined with an empty line between them. In a CSV file
     * without a header row, the columns are named "1", "2" and so on.
     */
    public Reader text(String... columns) {
      return with(Role.TEXT, columns);
    }

    public Reader id(String column) {
      return with(Role.ID, column);
    }

    public Reader title(String column) {
      return with(Role.TITLE, column);
    }

    public Reader rating(String column) {
      return with(Role.RATING, column);
    }

    public Reader date(String column) {
      return with(Role.DATE, column);
    }

    /** Sets the files' encoding, which is otherwise detected. */
    public Reader encoding(Charset encoding) {
      return new Reader(names, requireNonNull(encoding, "encoding"));
    }

    /** Reads a file, as {@link Corpora#read} does. */
    public Corpus read(Path file) {
      return read(List.of(file));
    }

    /**
     * Reads files into one corpus. They may differ in format and columns. With several files, a
     * generated id carries the file's name, as in {@code march.csv:12}.
     *
     * @throws CorpusException if a file cannot be read, is malformed or has no opinions, or if an
     *     id is repeated in or between files
     */
    public Corpus read(List<Path> files) {
      if (files.isEmpty()) {
        throw new IllegalArgumentException("There are no files to read: give at least one");
      }
      boolean namesDiffer =
          files.stream().map(Path::getFileName).distinct().count() == files.size();
      Intake intake = new Intake(names);
      for (Path file : files) {
        Source source = Source.of(file, encoding);
        Table table =
            source.isJson() ? JsonTable.read(source, names) : CsvTable.read(source, names);
        intake.add(table, files.size() == 1 ? "" : (namesDiffer ? file.getFileName() : file) + ":");
      }
      return intake.corpus();
    }

    private Reader with(Role role, String... columns) {
      return new Reader(names.with(role, List.of(columns)), encoding);
    }
  }
}
