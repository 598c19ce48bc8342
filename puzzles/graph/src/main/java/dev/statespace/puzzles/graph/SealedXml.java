package dev.statespace.puzzles.graph;

import dev.statespace.text.Input;
import dev.statespace.text.InputException;
import java.io.IOException;
import java.io.StringReader;
import java.nio.charset.Charset;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javax.xml.XMLConstants;
import javax.xml.parsers.ParserConfigurationException;
import javax.xml.parsers.SAXParser;
import javax.xml.parsers.SAXParserFactory;
import org.xml.sax.Attributes;
import org.xml.sax.InputSource;
import org.xml.sax.Locator;
import org.xml.sax.SAXException;
import org.xml.sax.SAXParseException;
import org.xml.sax.ext.DefaultHandler2;
import org.xml.sax.helpers.LocatorImpl;

/**
 * Walks an XML document's elements and reads nothing else: an external DTD is ignored, and an
 * entity's declaration is an error.
 */
abstract class SealedXml extends DefaultHandler2 {
  private static final Pattern ENCODING =
      Pattern.compile("\\s*+<\\?xml\\s[^>]*?encoding\\s*+=\\s*+[\"']([A-Za-z][-\\w.]*+)");

  /** Those that any input may be in, whatever it declares. */
  private static final Pattern USUAL_ENCODING =
      Pattern.compile("(?i)(?:utf|ucs|iso-10646|unicode).*|(?:us-)?ascii|iso-8859-1|latin-?1");

  /** JDK 25 allows 100,000 escapes under these. With no entity declared, they guard nothing. */
  private static final List<String> ENTITY_LIMITS =
      List.of("jdk.xml.maxGeneralEntitySizeLimit", "jdk.xml.totalEntitySizeLimit");

  private final GraphText document;

  /** The text of each open element, without that of its children. */
  private final Deque<StringBuilder> contents = new ArrayDeque<>();

  private final Deque<Integer> contentStarts = new ArrayDeque<>();

  /** XML allows nothing before its declaration, but pasting often leaves blanks there. */
  private final int indent;

  private final int linesSkipped;

  private Locator locator = new LocatorImpl();

  SealedXml(GraphText document) {
    this.document = document;
    indent = document.text().length() - document.text().stripLeading().length();
    linesSkipped = (int) document.text().chars().limit(indent).filter(c -> c == '\n').count();
  }

  /** The input in the encoding that it declares. */
  static GraphText decode(Input input) {
    GraphText usual = new GraphText(input);
    Matcher declared = ENCODING.matcher(usual.text());
    if (!declared.lookingAt() || USUAL_ENCODING.matcher(declared.group(1)).matches()) {
      return usual;
    }
    if (!Charset.isSupported(declared.group(1))) {
      throw usual.error(
          new Snippet(declared.group(1), declared.start(1)), "an encoding that Java has");
    }
    return new GraphText(input.name(), input.text(Charset.forName(declared.group(1))));
  }

  abstract void open(String element, Attributes attributes);

  /** The content is the element's own text, without that of its children. */
  abstract void close(String element, Snippet content);

  /** A text, placed at the tag that was just read. */
  final Snippet here(String text) {
    return new Snippet(text, Math.max(0, document.text().lastIndexOf('<', offset() - 1)));
  }

  final void parse() {
    try {
      newParser().parse(new InputSource(new StringReader(document.text().substring(indent))), this);
    } catch (SAXParseException e) {
      int offset = offset(e.getLineNumber(), e.getColumnNumber());
      throw document.error(offset, "not valid XML: " + e.getMessage());
    } catch (SAXException | IOException e) {
      throw document.error(offset(), "not valid XML: " + e.getMessage());
    }
  }

  @Override
  public final void setDocumentLocator(Locator locator) {
    this.locator = locator;
  }

  @Override
  public final void startElement(String uri, String name, String fullName, Attributes attributes) {
    contents.push(new StringBuilder());
    contentStarts.push(offset());
    open(name, attributes);
  }

  @Override
  public final void characters(char[] characters, int start, int length) {
    contents.element().append(characters, start, length);
  }

  @Override
  public final void endElement(String uri, String name, String fullName) {
    close(name, new Snippet(contents.pop().toString().strip(), contentStarts.pop()));
  }

  @Override
  public final void internalEntityDecl(String name, String value) {
    throw refusal(name);
  }

  @Override
  public final void externalEntityDecl(String name, String publicId, String systemId) {
    throw refusal(name);
  }

  @Override
  public final void skippedEntity(String name) {
    throw refusal(name);
  }

  private InputException refusal(String entity) {
    return document.error(here(entity), "no XML entity (they are never resolved)");
  }

  private int offset() {
    return offset(locator.getLineNumber(), locator.getColumnNumber());
  }

  private int offset(int line, int column) {
    int offset = line <= 1 ? indent + column - 1 : document.offset(line + linesSkipped, column);
    return Math.max(0, Math.min(offset, document.text().length()));
  }

  private SAXParser newParser() {
    try {
      // The JDK's own parser, since another on the class path might not honour these settings.
      SAXParserFactory factory = SAXParserFactory.newDefaultNSInstance();
      factory.setFeature(XMLConstants.FEATURE_SECURE_PROCESSING, true);
      factory.setFeature("http://apache.org/xml/features/nonvalidating/load-external-dtd", false);
      factory.setFeature("http://xml.org/sax/features/external-general-entities", false);
      factory.setFeature("http://xml.org/sax/features/external-parameter-entities", false);
      SAXParser parser = factory.newSAXParser();
      parser.setProperty(XMLConstants.ACCESS_EXTERNAL_DTD, "");
      parser.setProperty("http://xml.org/sax/properties/declaration-handler", this);
      for (String limit : ENTITY_LIMITS) {
        parser.setProperty(limit, "0");
      }
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("the JDK's XML parser refused a standard setting", e);
    }
  }
}
