package dev.opinions.cli;

import dev.opinions.report.Listing;
import java.util.List;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.TypeConversionException;

/** The forms that a result can take. */
enum Format {
  TEXT,
  MARKDOWN,
  JSON;

  List<String> lines(Listing listing) {
    return switch (this) {
      case TEXT -> listing.text();
      case MARKDOWN -> listing.markdown();
      case JSON -> listing.json();
    };
  }

  static final class Converter implements ITypeConverter<Format> {
    @Override
    public Format convert(String name) {
      return switch (name) {
        case "text" -> TEXT;
        case "markdown" -> MARKDOWN;
        case "json" -> JSON;
        default ->
            throw new TypeConversionException("'" + name + "' is none of text, markdown and json");
      };
    }
  }
}
