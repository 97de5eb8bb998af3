#include "core/workflows/agreement_charts.h"

#include "core/base/files.h"
#include "core/study/database.h"
#include "core/workflows/sheets.h"

#include <QFileInfo>
#include <algorithm>

namespace gynseg {
namespace {

QString shown(const std::optional<double>& value)
{
    return value ? QString::number(*value, 'f', 3) : QStringLiteral("–");
}

QString comparedIn(const Agreement& agreement)
{
    const std::vector<MaskSource>& sources = agreement.options.sources;
    return sources.size() > 2 ? Text::tr("changed masks") : sources[1].label();
}

class Charts {
public:
    Charts(const std::vector<Agreement>& agreements, const ChartOptions& options)
        : m_all(agreements), m_options(options),
          m_figure(options.pearson ? &FeatureAgreement::pearson : &FeatureAgreement::icc),
          m_name(options.pearson ? Text::tr("Pearson r") : agreements.front().iccName())
    {
        for (const Agreement& agreement : agreements) {
            m_series << comparedIn(agreement);
            m_captions << agreement.description().replace(agreement.iccName(), m_name);
        }
    }

    AgreementChart intervals(bool shapeOnly) const
    {
        IntervalChart chart{Text::tr("%1 with 95% interval").arg(m_name), !shapeOnly, {}, m_series};
        if (!m_options.pearson) {
            for (const double edge : {0.5, 0.75, 0.9, 1.0})
                chart.bands.push_back({edge, iccGrade(edge - 0.01)});
        }
        Sheet sheet{
            {"group", "feature", "comparison", "statistic", "value", "low", "high", "n", "input"}};
        for (std::size_t i = 0; i < m_all.front().features.size(); ++i) {
            if (shapeOnly && !m_all.front().features[i].feature.group.startsWith("shape"))
                continue;
            auto& [label, estimates] = chart.rows.emplace_back(rowLabel(i), 0);
            for (const Agreement& agreement : m_all) {
                const FeatureAgreement& one = agreement.features[i];
                estimates.push_back(one.*m_figure);
                sheet << (QVariantList{one.group(), one.feature.key(), agreement.title(), m_name}
                          << cellsOf(one.*m_figure) << qint64(one.cases) << agreement.input());
            }
        }
        return {{(shapeOnly ? Text::tr("%1 of the shape features") : Text::tr("%1 of each feature"))
                     .arg(m_name),
                 m_captions.join('\n'), chart},
                sheet};
    }

    AgreementChart heatMap() const
    {
        AgreementChart made = intervals(false);
        GridChart grid{m_series};
        for (const auto& [label, estimates] : std::get<IntervalChart>(made.figure.chart).rows) {
            std::vector<GridChart::Cell>& cells = grid.rows.emplace_back(label, 0).second;
            for (const std::optional<Estimate>& one : estimates) {
                const std::optional<double> value = one ? std::optional(one->value) : std::nullopt;
                cells.push_back({value, shown(value)});
            }
        }
        made.figure.chart = std::move(grid);
        return made;
    }

    AgreementChart groups() const
    {
        GridChart grid{m_series};
        Sheet sheet{
            {"group", "comparison", "statistic", "features", "median", "q1", "q3", "input"}};
        for (const GroupAgreement& group : m_all.front().groups) {
            std::vector<GridChart::Cell>& cells =
                grid.rows.emplace_back(RowLabel{{}, group.group}, 0).second;
            for (const Agreement& agreement : m_all) {
                const Summary of = agreement.summaryOf(group.group, m_figure);
                cells.push_back({of.median, QString("%1  [%2, %3]")
                                                .arg(shown(of.median), shown(of.lowerQuartile),
                                                     shown(of.upperQuartile))});
                sheet.append({group.group, agreement.title(), m_name, qint64(of.count),
                              orNull(of.median), orNull(of.lowerQuartile), orNull(of.upperQuartile),
                              agreement.input()});
            }
        }
        return {{Text::tr("Median %1 of each group, with quartiles").arg(m_name),
                 m_captions.join('\n'), grid},
                sheet};
    }

    AgreementChart cases(bool differences) const
    {
        const Agreement& agreement = m_all.at(m_options.comparison);
        const FeatureAgreement& feature = agreement.features.at(m_options.feature);
        const std::vector<MaskSource>& sources = agreement.options.sources;
        const QString first = sources[0].label();
        const QString second = comparedIn(agreement);
        PointChart chart{differences ? Text::tr("Mean of both") : first,
                         differences ? Text::tr("%1 minus %2").arg(second, first) : second};
        Sheet sheet{{"case", "patient", "feature", "reference", "other", "reference_value",
                     "other_value", "mean", "difference"}};
        std::vector<Pair> pairs;
        for (const auto& [entry, features] : agreement.cases) {
            for (std::size_t other = 1; other < sources.size(); ++other) {
                const std::optional<double>& x = features[0][m_options.feature].value;
                const std::optional<double>& y = features[other][m_options.feature].value;
                if (!x || !y)
                    continue;
                pairs.push_back({*y, *x});
                chart.points.push_back(
                    {differences ? QPointF((*x + *y) / 2, *y - *x) : QPointF(*x, *y),
                     sources.size() > 2 ? entry.name + ", " + sources[other].label() : entry.name,
                     entry.id});
                sheet.append({entry.name, entry.patient, feature.feature.key(), first,
                              sources[other].label(), *x, *y, (*x + *y) / 2, *y - *x});
            }
        }
        if (const std::optional<BlandAltman> limits = blandAltman(pairs); limits && differences) {
            chart.levels = {
                {limits->bias, Text::tr("bias %1").arg(limits->bias, 0, 'g', 4)},
                {limits->upper(), Text::tr("+1.96 SD: %1").arg(limits->upper(), 0, 'g', 4)},
                {limits->lower(), Text::tr("-1.96 SD: %1").arg(limits->lower(), 0, 'g', 4)}};
        }
        QString title = feature.feature.key();
        for (const auto& [name, figure] :
             {std::pair(agreement.iccName(), feature.icc), std::pair(QString("r"), feature.pearson),
              std::pair(Text::tr("concordance"), feature.concordance)}) {
            if (figure)
                title += "  ·  " + name + ' ' + shown(figure->value);
        }
        return {{title, agreement.description(), chart}, sheet};
    }

private:
    RowLabel rowLabel(std::size_t index) const
    {
        const Feature& feature = m_all.front().features[index].feature;
        return {feature.image == "original" ? feature.group : feature.image + ' ' + feature.group,
                feature.name, qsizetype(index)};
    }

    const std::vector<Agreement>& m_all;
    ChartOptions m_options;
    Agreement::Figure m_figure;
    QString m_name;
    QStringList m_series, m_captions;
};

} // namespace

AgreementChart chartOf(const std::vector<Agreement>& agreements, const ChartOptions& options)
{
    const Charts charts(agreements, options);
    if (options.kind == ChartKind::Groups)
        return charts.groups();
    if (options.kind == ChartKind::HeatMap)
        return charts.heatMap();
    return options.kind >= ChartKind::Scatter ? charts.cases(options.kind == ChartKind::BlandAltman)
                                              : charts.intervals(options.kind == ChartKind::Forest);
}

std::size_t featureNamed(const Agreement& agreement, const QString& name)
{
    const auto found = std::ranges::find_if(agreement.features, [&](const FeatureAgreement& one) {
        return ('_' + one.feature.key()).endsWith('_' + name);
    });
    if (found == agreement.features.end())
        throw Error(Text::tr("there is no feature '%1'. Give a name such as %2.")
                        .arg(name, agreement.features.front().feature.key()));
    return found - agreement.features.begin();
}

void saveChart(const AgreementChart& chart, const QString& path)
{
    const QString ending = QFileInfo(path).suffix().toLower();
    const qsizetype format = QStringList{"svg", "pdf", "png"}.indexOf(ending);
    if (ending == "csv")
        writeCsv(path, chart.sheet);
    else if (format >= 0)
        writeFile(path, encodeFigure(chart.figure, static_cast<FigureFormat>(format)));
    else
        throw Error(
            Text::tr("cannot save a chart as '%1'. End its name with .svg, .pdf, .png or .csv.")
                .arg(path));
}

} // namespace gynseg
