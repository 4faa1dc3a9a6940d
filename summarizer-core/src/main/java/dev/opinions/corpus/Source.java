package dev.opinions.corpus;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import dev.opinions.internal.Work;
import java.io.BufferedReader;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.Reader;
import java.io.UncheckedIOException;
import java.nio.ByteBuffer;
import java.nio.CharBuffer;
import java.nio.charset.CharacterCodingException;
import java.nio.charset.Charset;
import java.nio.charset.UnsupportedCharsetException;
import java.nio.file.AccessDeniedException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Locale;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;
import org.mozilla.universalchardet.UniversalDetector;

/** One input's bytes as text, and the errors and warnings that carry its name. */
final class Source {
  /** The most characters in one value, and so in one opinion. */
  static final int MAX_CHARS = 1_000_000;

  private static final long MAX_BYTES = 2_000_000_000;
  private static final int HEAD_CHARS = 1 << 15;
  private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\v]+");
  private static final Pattern JSON_NAME = Pattern.compile("(?i)\\.(json|jsonl|ndjson)$");
  private static final Pattern JSON_START = Pattern.compile("\\s*(\\{\\s*\"|\\[\\s*[{\"])");

  final String name;
  final List<String> warnings = new ArrayList<>();

  /** The start of the text, from which its format is told. */
  final String head;

  private final byte[] bytes;
  private final Charset charset;

  private Source(String name, byte[] bytes, @Nullable Charset encoding) throws IOException {
    this.name = name;
    this.bytes = bytes;
    String magic = new String(bytes, 0, Math.min(bytes.length, 4), ISO_8859_1);
    if (magic.startsWith("\037\213")) {
      throw error("it is compressed with gzip: unpack it first");
    }
    if (magic.equals("PK\3\4") || magic.equals("\320\317\021\340")) {
      throw error("it is a workbook or a zip archive: save it as CSV, or unpack it");
    }
    charset = encoding != null ? encoding : detect(bytes);
    CharBuffer start = CharBuffer.allocate(HEAD_CHARS);
    head = open().read(start) < 0 ? "" : start.flip().toString();
    if (magic.equals("%PDF") || head.chars().filter(c -> c < '\t').count() > head.length() / 100) {
      throw error(
          "it is not text: export it as CSV or JSON, or, if it is UTF-16, say so with the encoding"
              + " option");
    }
    if (encoding == null && !charset.name().matches("UTF.*|US-ASCII|windows-1252")) {
      warn("it was read as %s: if letters look wrong, set the encoding option", charset);
    }
  }

  static Source of(Path file, @Nullable Charset encoding) {
    String name = file.toString();
    try {
      if (Files.isDirectory(file)) {
        throw new CorpusException(line(name, "it is a folder: name the files in it"), null);
      }
      if (Files.size(file) > MAX_BYTES) {
        throw new CorpusException(line(name, "it is over the limit of 2 GB: split it"), null);
      }
      return new Source(name, Files.readAllBytes(file), encoding);
    } catch (NoSuchFileException e) {
      throw new CorpusException(line(name, "there is no such file: check the path"), e);
    } catch (AccessDeniedException e) {
      throw new CorpusException(line(name, "it may not be read: check its permissions"), e);
    } catch (UnsupportedCharsetException e) {
      throw new CorpusException(line(name, "its encoding is unknown: set the encoding option"), e);
    } catch (IOException e) {
      Work.stopIfInterrupted();
      throw new CorpusException(line(name, "it cannot be read: " + e.getMessage()), e);
    }
  }

  private static Charset detect(byte[] bytes) throws IOException {
    String detected = UniversalDetector.detectCharset(new ByteArrayInputStream(bytes));
    return Charset.forName(requireNonNullElse(detected, "UTF-8"));
  }

  /** Returns the text after any byte-order mark. It is in memory, so it need not be closed. */
  Reader open() {
    Reader text =
        new BufferedReader(new InputStreamReader(new ByteArrayInputStream(bytes), charset));
    try {
      text.mark(1);
      if (text.read() != 0xFEFF) {
        text.reset();
      }
      return text;
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  boolean isJson() {
    return JSON_START.matcher(head).lookingAt() || JSON_NAME.matcher(name).find();
  }

  CorpusException error(String format, Object... values) {
    return new CorpusException(line(name, String.format(Locale.ROOT, format, values)), null);
  }

  void warn(String format, Object... values) {
    warnings.add(line(name, String.format(Locale.ROOT, format, values)));
  }

  /** Warns once of all the lines that have the same fault, if there are any. */
  void warnOfLines(List<Long> lines, String noun, String fault) {
    if (lines.size() == 1) {
      warn("1 %s %s, on line %d", noun, fault, lines.get(0));
    } else if (!lines.isEmpty()) {
      warn("%d %ss %s, first on line %d", lines.size(), noun, fault, lines.get(0));
    }
  }

  /** Warns of texts with replacement characters, unless the file itself was written with them. */
  void warnIfMisread(List<Long> lines) {
    try {
      if (!lines.isEmpty()) {
        charset.newDecoder().decode(ByteBuffer.wrap(bytes));
      }
    } catch (CharacterCodingException misread) {
      warnOfLines(
          lines, "text", "lost letters that are not " + charset + " (see the encoding option)");
    }
  }

  /** Lists names for a message, which stays readable however many or long they are. */
  static String list(Collection<String> names) {
    String shown = names.stream().limit(40).map(Source::quote).collect(joining(", "));
    return names.size() > 40 ? shown + " and " + (names.size() - 40) + " more" : shown;
  }

  static String quote(String name) {
    return "'" + (name.length() > 80 ? name.substring(0, 80) + "..." : name) + "'";
  }

  private static String line(String name, String message) {
    return UNPRINTABLE.matcher(name + ": " + message).replaceAll(" ");
  }
}
