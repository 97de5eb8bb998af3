#include "core/workflows/sheets.h"

namespace gynseg {

Sheet sheetOf(const std::vector<Case>& cases)
{
    const QStringList fields = fieldNamesOf(cases);
    Sheet sheet{
        QVariant(QStringList{"case", "patient", "split", "status", "sequences", "unit"} + fields)
            .toList()};
    for (const Case& entry : cases) {
        sheet.append({entry.name, entry.patient, splitName(entry.split), entry.maskStatus(),
                      entry.mainSequences().join(", "), entry.grid().unit()});
        for (const QString& field : fields)
            sheet.back() << entry.fields[field];
    }
    return sheet;
}

Sheet sheetOf(const Cohort& cohort, const std::vector<int>& rows)
{
    Sheet sheet(std::ssize(rows) + 1);
    for (const Cohort::Column& column : cohort.columns) {
        sheet.front() << (&cohort.column(column.name) == &column ? column.name
                                                                 : "field:" + column.name);
        for (qsizetype i = 0; i < std::ssize(rows); ++i)
            sheet[i + 1] << column.at(rows[i]);
    }
    return sheet;
}

Sheet sheetOf(const Evaluation& evaluation)
{
    Sheet sheet{{"case", "patient"}};
    for (const Metric& metric : allMetrics())
        sheet.front() << metric.key;
    sheet.front() << "unit" << "fold_disagreement" << "input";
    if (evaluation.wholeFrame)
        sheet.front() << "dice_whole_frame";
    sheet.front() << "assisted" << "truth_version" << "result";
    for (const auto& [predicted, scores] : evaluation.cases) {
        sheet.append({predicted.entry.name, predicted.entry.patient});
        for (const Metric& metric : allMetrics())
            sheet.back() << orNull(scores.*metric.value);
        sheet.back() << scores.unit << orNull(predicted.prediction.disagreement)
                     << inputName(labelOf(evaluation.kind));
        if (evaluation.wholeFrame)
            sheet.back() << orNull(evaluation.wholeFrame->cases[sheet.size() - 2].scores.dice);
        sheet.back() << int(predicted.entry.assisted) << predicted.entry.groundTruth
                     << orNull(evaluation.result);
    }
    return sheet;
}

Sheet sheetOf(const std::vector<Agreement>& agreements)
{
    const bool boxed = agreements.front().wholeFrame != nullptr;
    Sheet sheet{{"feature", "n", "unit", "icc", "icc_low", "icc_high", "pearson", "pearson_low",
                 "pearson_high", "input"}};
    if (boxed)
        sheet.front() << "icc_whole_frame";
    sheet.front() << QVariantList{"concordance",
                                  "concordance_low",
                                  "concordance_high",
                                  "bias",
                                  "agreement_low",
                                  "agreement_high",
                                  "patients",
                                  "icc_low_by_image",
                                  "icc_high_by_image",
                                  "pearson_low_by_image",
                                  "pearson_high_by_image",
                                  "comparison",
                                  "icc_form",
                                  "sequence",
                                  "settings"};
    for (const Agreement& agreement : agreements) {
        for (std::size_t i = 0; i < agreement.features.size(); ++i) {
            const FeatureAgreement& one = agreement.features[i];
            QVariantList row{one.feature.key(), qint64(one.cases), agreement.unit};
            row << cellsOf(one.icc) << cellsOf(one.pearson) << inputName(agreement.input());
            if (const auto& whole = agreement.wholeFrame; boxed)
                row << (whole && i < whole->features.size()
                            ? cellsOf(whole->features[i].icc).front()
                            : QVariant());
            const std::optional<BlandAltman>& difference = one.difference;
            row << cellsOf(one.concordance)
                << (difference
                        ? QVariantList{difference->bias, difference->lower(), difference->upper()}
                        : QVariantList(3))
                << qint64(one.patients) << cellsOf(one.iccByImage).mid(1)
                << cellsOf(one.pearsonByImage).mid(1) << agreement.title() << agreement.iccName()
                << agreement.options.features.sequence << agreement.options.features.parameters;
            sheet << row;
        }
    }
    return sheet;
}

QVariantList cellsOf(const std::optional<Estimate>& estimate)
{
    return estimate ? QVariantList{estimate->value, orNull(estimate->low), orNull(estimate->high)}
                    : QVariantList(3);
}

} // namespace gynseg
