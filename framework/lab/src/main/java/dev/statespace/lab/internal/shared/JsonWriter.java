package dev.statespace.lab.internal.shared;

import com.fasterxml.jackson.core.JsonFactory;
import com.fasterxml.jackson.core.JsonGenerator;
import dev.statespace.internal.wording.SafeText;
import java.io.IOException;
import java.io.StringWriter;
import java.lang.reflect.RecordComponent;
import java.math.BigDecimal;
import java.util.Map;
import java.util.function.IntPredicate;
import org.jspecify.annotations.Nullable;

/** Plain values as JSON. Jackson's streaming writer starts far sooner than its object mapper. */
public final class JsonWriter {
  private static final JsonFactory FACTORY = new JsonFactory();

  private JsonWriter() {}

  /** Maps, public records, lists and plain values, on one line that is safe to print. */
  public static String write(Object value) {
    return write(value, SafeText::isControl);
  }

  /** The same in ASCII, which survives being saved again in another encoding. */
  public static String writeAscii(Object value) {
    return write(value, character -> character > '~');
  }

  private static String write(Object value, IntPredicate escaped) {
    StringWriter text = new StringWriter();
    try (JsonGenerator json = FACTORY.createGenerator(text)) {
      write(json, value);
    } catch (IOException | ReflectiveOperationException e) {
      throw new IllegalArgumentException("JSON holds only plain values", e);
    }
    // Jackson escapes only the controls below the space. Any other can stand only in a string.
    StringBuilder line = new StringBuilder();
    for (char character : text.toString().toCharArray()) {
      if (escaped.test(character)) {
        line.append(String.format("\\u%04X", (int) character));
      } else {
        line.append(character);
      }
    }
    return line.toString();
  }

  private static void write(JsonGenerator json, @Nullable Object value)
      throws IOException, ReflectiveOperationException {
    if (value instanceof Map<?, ?> fields) {
      json.writeStartObject();
      for (Map.Entry<?, ?> field : fields.entrySet()) {
        json.writeFieldName(field.getKey().toString());
        write(json, field.getValue());
      }
      json.writeEndObject();
    } else if (value instanceof Iterable<?> elements) {
      json.writeStartArray();
      for (Object element : elements) {
        write(json, element);
      }
      json.writeEndArray();
    } else if (value instanceof Record record) {
      json.writeStartObject();
      for (RecordComponent component : record.getClass().getRecordComponents()) {
        json.writeFieldName(component.getName());
        write(json, component.getAccessor().invoke(record));
      }
      json.writeEndObject();
    } else if (value instanceof BigDecimal number) {
      json.writeNumber(number.toPlainString());
    } else {
      // Without an object mapper, this takes just strings, numbers, booleans and null.
      json.writeObject(value);
    }
  }
}
