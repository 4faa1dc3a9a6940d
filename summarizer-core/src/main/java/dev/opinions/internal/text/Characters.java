package dev.opinions.internal.text;

import java.text.Normalizer;

/** Classes of code points, with short cuts for ASCII. */
final class Characters {
  private Characters() {}

  /** Returns the code point at an offset, or a space beyond either end. */
  static int at(String text, int offset) {
    return offset >= 0 && offset < text.length() ? text.codePointAt(offset) : ' ';
  }

  /** Spaces of any width, and controls. */
  static boolean isBlank(int c) {
    return c <= ' '
        || (c >= 0x7f
            && (Character.isSpaceChar(c)
                || Character.isIdentifierIgnorable(c)
                || Emoji.isModifier(c)));
  }

  /** Letters, digits and accents of the scripts that put spaces between words. */
  static boolean isInWord(int c) {
    if (c < 0x80) {
      return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
    }
    if (Character.isLetterOrDigit(c)) {
      return !Ideographs.includes(c);
    }
    int type = Character.getType(c);
    return (type == Character.NON_SPACING_MARK || type == Character.COMBINING_SPACING_MARK)
        && !Emoji.isModifier(c);
  }

  /** Lowers the case, and makes all apostrophes the plain one. */
  static int fold(int c) {
    if (c >= 0x1d400 && c <= 0x1d7ff) {
      // Posts fake bold and italic type with the mathematical alphabets.
      String plain = Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC);
      return Character.toLowerCase(plain.codePointAt(0));
    }
    return switch (c) {
      case '’', '‘', '`', '´' -> '\'';
      default -> Character.toLowerCase(c);
    };
  }
}
