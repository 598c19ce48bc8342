package dev.statespace.puzzles.graph;

import dev.statespace.text.InputException;
import java.io.IOException;
import java.io.StringReader;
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
  private final Document document;
  private final StringBuilder content = new StringBuilder();

  /** XML allows nothing before its declaration, but pasting often leaves blanks there. */
  private final int indent;

  private final int linesSkipped;

  private Locator locator = new LocatorImpl();
  private int contentStart;

  SealedXml(Document document) {
    this.document = document;
    indent = document.text().length() - document.text().stripLeading().length();
    linesSkipped = (int) document.text().chars().limit(indent).filter(c -> c == '\n').count();
  }

  abstract void open(String element, Attributes attributes);

  /** The content is the text since the last opening tag. */
  abstract void close(String element, Field content);

  /** A text, placed at the tag that was just read. */
  final Field here(String text) {
    return new Field(text, Math.max(0, document.text().lastIndexOf('<', offset() - 1)));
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
    content.setLength(0);
    contentStart = offset();
    open(name, attributes);
  }

  @Override
  public final void characters(char[] characters, int start, int length) {
    content.append(characters, start, length);
  }

  @Override
  public final void endElement(String uri, String name, String fullName) {
    close(name, new Field(content.toString().strip(), contentStart));
    content.setLength(0);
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
      return parser;
    } catch (ParserConfigurationException | SAXException e) {
      throw new IllegalStateException("the JDK's XML parser refused a standard setting", e);
    }
  }
}
