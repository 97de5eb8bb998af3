#include "core/render/document.h"
#include "core/render/figure_canvas.h"

#include <QBuffer>
#include <QFontMetrics>
#include <QIODevice>
#include <QPageLayout>
#include <QPageSize>
#include <QPdfWriter>
#include <QRect>

namespace gynseg {

namespace {

// In the figures' units.
constexpr int pageWidth = 900;
constexpr int pageHeight = 1300;
constexpr int cellPadding = 7;

struct Style {
    int size = 15;
    bool bold = false;
    QColor colour = Inks().text;

    QFont font() const
    {
        QFont made = FigureCanvas::font(bold);
        made.setPixelSize(size);
        return made;
    }
};

Style smallStyle()
{
    return {13, false, Inks().muted};
}

/// Sets blocks one below the other, and turns the page where one does not fit.
class Pages {
public:
    explicit Pages(QPdfWriter& pdf) : m_pdf(pdf), m_painter(&pdf)
    {
        const double scale = pdf.width() / double(pageWidth);
        m_painter.scale(scale, scale);
        number();
    }

    void add(const QString& text, const Style& style)
    {
        const int height = heightOf(text, style, pageWidth);
        need(height);
        write({0, m_top, pageWidth, height}, text, style);
        m_top += height + 8;
    }

    void add(const Document::Heading& heading) { m_heading = heading.text; }

    void add(const Document::Paragraph& paragraph)
    {
        add(paragraph.text, paragraph.small ? smallStyle() : Style());
    }

    void add(const Document::Table& table)
    {
        const std::vector<int> widths = widthsOf(table);
        const Style title{13, true};
        int height = heightOf(table.title, title, pageWidth) + 30;
        for (const QStringList& row : table.rows)
            height += heightOf(row, widths, &row == &table.rows.front());
        need(height < pageHeight / 2 ? height : 200);
        m_top += 12;
        add(table.title, title);
        const auto addHeader = [&] {
            rule(1.5);
            addRow(table.rows.front(), widths, true);
            rule(0.7);
        };
        addHeader();
        for (const QStringList& row : table.rows.mid(1)) {
            if (need(heightOf(row, widths, false)))
                addHeader();
            addRow(row, widths, false);
        }
        rule(1.5);
        m_top += 10;
    }

    void add(const Figure& figure)
    {
        const QSize size = sizeOf(figure);
        const double scale =
            std::min(double(pageWidth + 32) / size.width(), (pageHeight - 70.0) / size.height());
        const int height = qCeil(size.height() * scale);
        need(height);
        m_painter.save();
        m_painter.translate(-16 * scale, m_top); // its own margin
        m_painter.scale(scale, scale);
        paintFigure(m_painter, figure, size);
        m_painter.restore();
        m_top += height;
    }

    void add(const Document::Pictures& pictures)
    {
        const int step = pageWidth / std::max(3, static_cast<int>(pictures.pictures.size()));
        const auto sizeFor = [&](const QImage& picture) {
            return picture.size().scaled(step - 8, step, Qt::KeepAspectRatio);
        };
        int height = 0;
        for (const auto& [picture, label] : pictures.pictures)
            height = std::max(height, sizeFor(picture).height());
        need(height + 110);
        m_top += 12;
        add(pictures.title, {13, true});
        int left = 0;
        for (const auto& [picture, label] : pictures.pictures) {
            m_painter.drawImage(QRect({left, m_top}, sizeFor(picture)), picture);
            write({left, m_top + height + 4, step - 8, 40}, label, smallStyle());
            left += step;
        }
        m_top += height + 46;
    }

private:
    static constexpr int wrapped = int(Qt::TextWordWrap) | Qt::TextDontClip;

    int heightOf(const QString& text, const Style& style, int width)
    {
        m_painter.setFont(style.font());
        return m_painter.boundingRect(QRect(0, 0, width, 0), wrapped, text).height();
    }

    int heightOf(const QStringList& row, const std::vector<int>& widths, bool header)
    {
        int height = 0;
        for (qsizetype i = 0; i < row.size(); ++i)
            height = std::max(height,
                              heightOf(row[i], {m_cellSize, header}, widths[i] - 2 * cellPadding));
        return height + 8;
    }

    /// Each column gets room for its longest word, and a share of the rest by its longest text.
    std::vector<int> widthsOf(const Document::Table& table)
    {
        const qsizetype columns = table.rows.front().size();
        std::vector<int> least;
        std::vector<int> most;
        const auto sum = [](const std::vector<int>& all) {
            return std::reduce(all.begin(), all.end());
        };
        for (m_cellSize = 13;; --m_cellSize) {
            least = most = std::vector<int>(columns);
            for (const QStringList& row : table.rows) {
                const bool header = &row == &table.rows.front();
                const QFontMetrics metrics(Style{m_cellSize, header}.font(), &m_pdf);
                for (qsizetype i = 0; i < row.size(); ++i) {
                    for (const QString& word : row[i].split(' '))
                        least[i] = std::max(least[i],
                                            metrics.horizontalAdvance(word) + 2 * cellPadding + 2);
                    most[i] = std::max(
                        {most[i], least[i],
                         header ? 0 : metrics.horizontalAdvance(row[i]) + 2 * cellPadding + 2});
                }
            }
            if (sum(least) <= pageWidth || m_cellSize == 5)
                break;
        }
        const bool fits = sum(most) <= pageWidth || sum(most) == sum(least);
        const double share = double(pageWidth - sum(least)) / std::max(1, sum(most) - sum(least));
        std::vector<int> widths(columns);
        for (qsizetype i = 0; i < columns; ++i)
            widths[i] = fits ? most[i] + (pageWidth - sum(most)) / int(columns)
                             : least[i] + int(std::max(0.0, share) * (most[i] - least[i]));
        return widths;
    }

    void addRow(const QStringList& row, const std::vector<int>& widths, bool header)
    {
        const int height = heightOf(row, widths, header);
        for (int i = 0, left = 0; i < row.size(); left += widths[i++])
            write({left + cellPadding, m_top + 4, widths[i] - 2 * cellPadding, height}, row[i],
                  {m_cellSize, header});
        m_top += height;
    }

    void write(const QRect& box, const QString& text, const Style& style, int side = Qt::AlignLeft)
    {
        m_painter.setFont(style.font());
        m_painter.setPen(style.colour);
        m_painter.drawText(box, wrapped | side, text);
    }

    void rule(double thickness)
    {
        m_painter.fillRect(QRectF(0, m_top, pageWidth, thickness), Inks().text);
    }

    void number()
    {
        write({0, pageHeight + 30, pageWidth, 20}, QString::number(++m_page), smallStyle(),
              Qt::AlignHCenter);
    }

    /// True if that takes a new page. A heading waits until here, so that it stays with its text.
    bool need(int height)
    {
        const QString heading = std::exchange(m_heading, {});
        const bool turns = m_top > 0 && m_top + height + (heading.isEmpty() ? 0 : 60) > pageHeight;
        if (turns) {
            m_pdf.newPage();
            number();
            m_top = 0;
        }
        if (!heading.isEmpty()) {
            m_top += m_top > 0 ? 22 : 0;
            write({0, m_top, pageWidth, 30}, heading, {21, true});
            m_top += 36;
        }
        return turns;
    }

    QPdfWriter& m_pdf;
    QPainter m_painter;
    QString m_heading;
    int m_top = 0;
    int m_page = 0;
    int m_cellSize = 13;
};

} // namespace

QByteArray encodePdf(const Document& document)
{
    QBuffer file;
    file.open(QIODevice::WriteOnly);
    {
        QPdfWriter pdf(&file);
        pdf.setPageLayout({QPageSize(QPageSize::A4),
                           QPageLayout::Portrait,
                           {18, 18, 18, 10},
                           QPageLayout::Millimeter});
        pdf.setTitle(document.title);
        Pages pages(pdf);
        pages.add(document.title, {28, true});
        pages.add(document.subtitle, smallStyle());
        for (const auto& block : document.numbered().blocks)
            std::visit([&](const auto& one) { pages.add(one); }, block);
    }
    return file.data();
}

} // namespace gynseg
