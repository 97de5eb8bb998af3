#include "core/base/language.h"
#include "core/render/document.h"

#include <QBuffer>

namespace gynseg {

namespace {

constexpr auto head = R"(<!DOCTYPE html>
<html lang="%1"><head><meta charset="utf-8"><meta name="viewport" content="width=device-width">
<meta http-equiv="Content-Security-Policy"
 content="default-src 'none'; img-src data:; style-src 'unsafe-inline'">
<style>
body { font: 15px/1.5 sans-serif; color: #1b1e24; background: #fff; max-width: 900px;
       margin: 2em auto; padding: 0 1em }
h2 { margin-top: 2em; border-bottom: 1px solid #c8ccd2 }
table { border-collapse: collapse; width: 100%; margin: 1.6em 0 .6em; font-size: 13px;
        border-top: 2px solid; border-bottom: 2px solid }
caption, figcaption { text-align: left; font-weight: bold; font-size: 13px; padding: 4px 0 }
th { border-bottom: 1px solid }
th, td { text-align: left; vertical-align: top; padding: 3px 8px; white-space: pre-wrap }
figure { margin: 1.6em 0; break-inside: avoid }
figure > div { display: flex; gap: 8px }
figure > div > div { flex: 1; max-width: 33% }
img { width: 100% }
.small { font-size: 12px; color: #5a6270; margin: .3em 0; white-space: pre-wrap }
</style>
)";

QString tagged(const QString& tag, const QString& text)
{
    return '<' + tag + '>' + text.toHtmlEscaped() + "</" + tag.section(' ', 0, 0) + '>';
}

QString imageOf(const QString& type, const QByteArray& bytes, const QString& name)
{
    return QString(R"(<img alt="%1" src="data:image/%2;base64,%3">)")
        .arg(name.toHtmlEscaped(), type, QString::fromLatin1(bytes.toBase64()));
}

QString htmlOf(const Document::Heading& heading)
{
    return tagged("h2", heading.text);
}

QString htmlOf(const Document::Paragraph& paragraph)
{
    return tagged(paragraph.small ? R"(p class="small")" : "p", paragraph.text);
}

QString htmlOf(const Document::Table& table)
{
    QString html = "<table>" + tagged("caption", table.title);
    for (const QStringList& row : table.rows) {
        html += "\n<tr>";
        for (const QString& cell : row)
            html += tagged(&row == &table.rows.front() ? "th" : "td", cell);
        html += "</tr>";
    }
    return html + "</table>";
}

QString htmlOf(const Figure& figure)
{
    return "<figure>" + imageOf("svg+xml", encodeFigure(figure, FigureFormat::Svg), figure.title) +
           "</figure>";
}

QString htmlOf(const Document::Pictures& pictures)
{
    QString html = "<figure>" + tagged("figcaption", pictures.title) + "<div>";
    for (const auto& [picture, label] : pictures.pictures) {
        QBuffer png;
        picture.save(&png, "PNG");
        html += "<div>" + imageOf("png", png.data(), label) +
                htmlOf(Document::Paragraph{label, true}) + "</div>";
    }
    return html + "</div></figure>";
}

} // namespace

QByteArray encodeHtml(const Document& document)
{
    QString html = QString(head).replace("%1", currentLanguage().replace('_', '-')) +
                   tagged("title", document.title) + "</head><body>\n" +
                   tagged("h1", document.title) +
                   htmlOf(Document::Paragraph{document.subtitle, true});
    for (const auto& block : document.numbered().blocks)
        html += '\n' + std::visit([](const auto& one) { return htmlOf(one); }, block);
    return (html + "\n</body></html>\n").toUtf8();
}

} // namespace gynseg
