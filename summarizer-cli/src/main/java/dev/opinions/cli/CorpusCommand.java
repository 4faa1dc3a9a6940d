package dev.opinions.cli;

import dev.opinions.Summarizers;
import dev.opinions.api.Corpus;
import dev.opinions.api.Summarizer;
import dev.opinions.corpus.Corpora;
import java.io.IOException;
import java.io.PrintWriter;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.concurrent.ForkJoinPool;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;
import picocli.CommandLine.Spec;

/** What the commands share: they read a corpus and write lines. */
@SuppressWarnings("NullAway.Init") // Picocli sets the fields.
abstract class CorpusCommand implements Callable<Integer> {
  @Spec CommandSpec spec;

  @Parameters(paramLabel = "FILE", arity = "1..*", description = "CSV, TSV, JSON or JSON Lines.")
  List<Path> files;

  @Option(
      names = "--text",
      paramLabel = "COLUMN",
      split = ",",
      description = "The columns of text.")
  String @Nullable [] text;

  @Option(names = "--title", paramLabel = "COLUMN", description = "The column of titles.")
  @Nullable String title;

  @Option(names = "--id", paramLabel = "COLUMN", description = "The column of ids.")
  @Nullable String id;

  @Option(names = "--rating", paramLabel = "COLUMN", description = "The column of ratings.")
  @Nullable String rating;

  @Option(names = "--date", paramLabel = "COLUMN", description = "The column of dates.")
  @Nullable String date;

  @Option(
      names = "--encoding",
      paramLabel = "NAME",
      description = "The character set. Default: detected.")
  @Nullable Charset encoding;

  @Option(
      names = "--format",
      paramLabel = "FORMAT",
      converter = Format.Converter.class,
      description = "text (default), markdown or json.")
  Format format = Format.TEXT;

  @Option(
      names = "--output",
      paramLabel = "FILE",
      description = "Write here, not to standard output.")
  @Nullable Path output;

  @Option(names = "--seed", paramLabel = "N", description = "The seed of random draws. Default: 0.")
  long seed;

  /** Sets up the summarizer, before any input is read. */
  abstract void configure(Summarizer.Builder builder) throws IOException;

  /** Returns the result, as lines or paragraphs. */
  abstract List<String> run(Summarizer.Builder builder, Corpus corpus) throws IOException;

  @Override
  public Integer call() throws IOException {
    PrintWriter err = spec.commandLine().getErr();
    Destination destination = new Destination(output, files, spec.commandLine().getOut());
    Summarizer.Builder builder = Summarizers.extractive().executor(ForkJoinPool.commonPool());
    configure(builder);
    Corpus corpus = reader().read(files);
    corpus.warnings().forEach(warning -> Opinions.say(err, warning));
    if (corpus.skipped() > 0) {
      Opinions.say(err, "Records skipped because they have no text: " + corpus.skipped());
    }
    List<String> result;
    try (ProgressLine progress = new ProgressLine(err)) {
      result = run(builder.progress(progress), corpus);
    }
    destination.write(result);
    return 0;
  }

  private Corpora.Reader reader() {
    Corpora.Reader reader = Corpora.reader();
    reader = text == null ? reader : reader.text(text);
    reader = title == null ? reader : reader.title(title);
    reader = id == null ? reader : reader.id(id);
    reader = rating == null ? reader : reader.rating(rating);
    reader = date == null ? reader : reader.date(date);
    return encoding == null ? reader : reader.encoding(encoding);
  }
}
