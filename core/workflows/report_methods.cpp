#include "core/workflows/report_methods.h"

#include "core/study/assignments.h"
#include "core/workflows/preparation.h"
#include "core/workflows/recipes.h"
#include "core/workflows/split.h"

#include <algorithm>

namespace gynseg {

namespace {

QString percent(double share)
{
    return QString::number(share * 100, 'g', 3) + '%';
}

QString countsIn(const std::map<QString, int>& counts)
{
    QStringList parts;
    for (const auto& [text, count] : counts)
        parts << QString("%1 (%2)").arg(text, QString::number(count));
    return parts.join("; ");
}

QString originOf(Study& study, const Case& entry)
{
    const std::vector<VersionInfo> versions = listVersions(study, entry.id);
    const VersionInfo& truth = *std::ranges::find(versions, entry.groundTruth, &VersionInfo::id);
    const std::vector<Assignment> reads = assignmentsOf(study, entry.id);
    const bool several = std::ranges::count_if(reads, [&](const Assignment& one) {
                             return one.done() && !one.confirms && one.settled;
                         }) > 1;
    if (truth.authorKind == "import") {
        if (reads.empty() || (truth.author != "STAPLE" && truth.author != "majority"))
            return Text::tr("imported with the images");
        if (several)
            return truth.author == "STAPLE" ? Text::tr("the STAPLE estimate from several reads")
                                            : Text::tr("the majority of several reads");
    }
    if (std::ranges::any_of(
            reads, [&](const Assignment& one) { return one.confirms && one.version == truth.id; }))
        return Text::tr("drawn by one reader and confirmed by a second");
    if (several)
        return std::ranges::contains(reads, truth.id, &Assignment::version)
                   ? Text::tr("chosen from several reads")
                   : Text::tr("adjudicated after several reads");
    return Text::tr("drawn by one reader");
}

QString splitText(Study& study, const std::vector<Case>& cases)
{
    std::set<Id> own;
    for (const Case& entry : cases)
        own.insert(entry.patientId);
    std::vector<Patient> patients = listPatients(study);
    std::erase_if(patients, [&](const Patient& one) {
        return !own.contains(one.id) || one.split == Split::None;
    });
    const auto given = std::ranges::count(patients, true, &Patient::splitGiven);
    const QJsonObject split = frozenSplit(study);
    QStringList sentences;
    if (given > 0)
        sentences << Text::tr("The sets of %1 patients were given with the data.").arg(given);
    if (given < std::ssize(patients))
        sentences << (split["stratify"].toString().isEmpty()
                          ? Text::tr("%1 patients were assigned to their sets at random (seed %2).")
                                .arg(QString::number(std::ssize(patients) - given),
                                     split["seed"].toString())
                          : Text::tr("%1 patients were assigned to their sets at random (seed %2), "
                                     "stratified by %3.")
                                .arg(QString::number(std::ssize(patients) - given),
                                     split["seed"].toString(), split["stratify"].toString()));
    return sentences.join(' ');
}

QString networkText(const Model& model, const Recipe& recipe)
{
    QString text;
    for (const auto& [name, label] : networkChoices()) {
        if (name.toStdString() == recipe.network)
            text = label;
    }
    QStringList widths;
    for (const int width : recipe.widths)
        widths << QString::number(width);
    if (recipe.hasEncoder())
        return (model.encoderFromScratch() ? Text::tr("%1, with a %2 encoder from scratch")
                : recipe.freezeEncoder     ? Text::tr("%1, with a frozen %2 encoder from ImageNet")
                                           : Text::tr("%1, with a %2 encoder from ImageNet"))
            .arg(text, QString::fromStdString(recipe.encoder));
    return recipe.network == "residual-unet"
               ? Text::tr("%1, with %2 filters").arg(text, widths.join(", "))
               : Text::tr("%1, with %2 filters in the first block")
                     .arg(text)
                     .arg(recipe.firstFilters());
}

QString lossText(const Recipe& recipe)
{
    QStringList terms;
    for (const auto& [weight, name] :
         {std::pair(recipe.crossEntropyWeight, Text::tr("cross-entropy")),
          std::pair(recipe.diceWeight, Text::tr("Dice loss of the batch")),
          std::pair(recipe.sliceDiceWeight, Text::tr("Dice loss of each slice"))}) {
        if (weight > 0)
            terms << (weight == 1 ? name : QString("%1 × %2").arg(weight).arg(name));
    }
    return terms.join(" + ");
}

QStringList augmentationsOf(const Recipe& recipe)
{
    QStringList used;
    for (const auto& [amount, name] : std::initializer_list<std::pair<double, QString>>{
             {recipe.rotationDegrees,
              Text::tr("rotation by up to %1°").arg(recipe.rotationDegrees)},
             {recipe.zoom, Text::tr("scaling")},
             {recipe.shift, Text::tr("shifts")},
             {recipe.warp, Text::tr("elastic deformation")},
             {recipe.mirror, Text::tr("mirroring")},
             {recipe.contrast, Text::tr("contrast")},
             {recipe.shading, Text::tr("shading")},
             {recipe.noise, Text::tr("noise")},
             {recipe.mixup, Text::tr("mix-up (α = %1)").arg(recipe.mixup)},
             {recipe.ricap, Text::tr("RICAP (β = %1)").arg(recipe.ricap)}}) {
        if (amount > 0)
            used << name;
    }
    return used;
}

QStringList predictionText(const Model& model, const Preparation& preparation)
{
    const Recipe& recipe = preparation.recipe;
    QStringList sentences{
        model.folds.size() == 1 ? Text::tr("A voxel was called tumour above a probability of 0.5.")
        : recipe.vote
            ? Text::tr("A voxel was called tumour where most folds said so.")
            : Text::tr(
                  "A voxel was called tumour where the folds' mean probability exceeded 0.5.")};
    if (recipe.mirror)
        sentences << Text::tr(
            "Each slice's probabilities were averaged with those of its mirror image.");
    if (recipe.neighbours > 0 &&
        preparation.cleaning.smoothing + preparation.cleaning.islandShare > 0)
        sentences << Text::tr("Probabilities were smoothed across slices (weight %1), and islands "
                              "with fewer than %2 of the surest one's sure voxels were removed.")
                         .arg(preparation.cleaning.smoothing)
                         .arg(percent(preparation.cleaning.islandShare));
    if (preparation.clearedMargin > 0)
        sentences << Text::tr("The outer %1 of each slice was cleared.")
                         .arg(percent(preparation.clearedMargin));
    return sentences;
}

} // namespace

QString cohortMethods(Study& study, const std::vector<Case>& cases)
{
    std::map<QString, int> origins;
    std::set<Id> patients;
    for (const Case& entry : cases) {
        ++origins[originOf(study, entry)];
        patients.insert(entry.patientId);
    }
    QStringList sentences{Text::tr("The analysis had %1 cases of %2 patients.")
                              .arg(cases.size())
                              .arg(patients.size()),
                          Text::tr("Their ground truth was %1.").arg(countsIn(origins))};
    if (const auto assisted = std::ranges::count(cases, true, &Case::assisted))
        sentences << Text::tr("In %1 cases it began as a model's prediction.").arg(assisted);
    sentences << splitText(study, cases);
    sentences << (patients.size() == cases.size() &&
                          std::ranges::none_of(
                              cases, [](const Case& entry) { return entry.grid().size[2] > 1; })
                      ? Text::tr("Each image stood for a patient of its own, so the split is by "
                                 "image and patient overlap is unknown.")
                      : Text::tr("All cases of a patient were in one set."));
    sentences.removeAll(QString());
    return sentences.join(' ');
}

QString modelMethods(Study& study, const Model& model)
{
    const Preparation preparation = Preparation::of(model.card);
    const Recipe& recipe = preparation.recipe;
    QStringList sentences{Text::tr("Model %1 (recipe %2; %3) took %4, standardised per image and "
                                   "resampled to %5 × %6 pixels a slice.")
                              .arg(model.name, model.recipeName(), networkText(model, recipe),
                                   preparation.sequences.join(", "),
                                   QString::number(preparation.width),
                                   QString::number(preparation.height))};
    if (recipe.neighbours > 0)
        sentences
            << Text::tr("It saw %1 neighbouring slices at a time.").arg(recipe.stackedSlices());
    if (recipe.box)
        sentences << Text::tr("It learned from boxes placed at random around the tumour.");
    if (model.card.contains("parent"))
        sentences << Text::tr("It began with the weights of model %1.")
                         .arg(model.card["parent"]["name"].toString());

    const std::vector<UsedMask> masks = masksUsedBy(study, model);
    const qint64 all = model.card["cases"].toInteger(std::ssize(masks));
    const qint64 held = model.card["first_fold_validation_cases"].toInteger(
        std::ranges::count(masks, 0, &UsedMask::validationFold));
    if (model.card.contains("imported"))
        sentences << Text::tr("It was trained in another study.");
    else if (model.folds.size() > 1)
        sentences
            << Text::tr(
                   "It was trained on %1 cases by %2-fold cross-validation, with folds by patient.")
                   .arg(all)
                   .arg(model.folds.size());
    else
        sentences << Text::tr("It was trained on %1 cases and validated on %2.")
                         .arg(all - held)
                         .arg(held);
    const auto [fewest, most] = std::ranges::minmax(model.folds, {}, &Model::Fold::steps);
    const QString steps = fewest.steps == most.steps
                              ? QString::number(most.steps)
                              : Text::tr("%1 to %2").arg(fewest.steps).arg(most.steps);
    const QString optimiser = recipe.optimiser == "muon"
                                  ? Text::tr("Muon (rate %1) and Adam (rate %2)")
                                        .arg(recipe.matrixLearningRate)
                                        .arg(recipe.learningRate)
                                  : Text::tr("Adam (rate %1)").arg(recipe.learningRate);
    const QString schedule = recipe.schedule == "constant" ? Text::tr("a constant rate")
                             : recipe.schedule == "step"
                                 ? Text::tr("a tenth of the rate from halfway")
                                 : Text::tr("a warm-up and a linear decay");
    sentences
        << Text::tr(
               "Training minimised %1 for %2 steps in batches of %3, by %4 with %5 (seed %6; %7).")
               .arg(lossText(recipe), steps, QString::number(recipe.batch), optimiser, schedule,
                    model.card["seed"].toString(), model.card["device"].toString());
    if (recipe.keepBest)
        sentences << Text::tr("The weights with the lowest validation loss were kept.");
    if (const QStringList used = augmentationsOf(recipe); !used.isEmpty())
        sentences << Text::tr("Augmentation was by %1.").arg(used.join(", "));
    return (sentences + predictionText(model, preparation)).join(' ');
}

QString analysisMethods(const std::vector<ArmScores>& scores,
                        const std::vector<Agreement>& agreements)
{
    const MetricSummary& dice = scores.front().summaryOf("dice");
    QStringList sentences{
        Text::tr("Each test case was scored on its own grid; a missed tumour has Dice 0."),
        dice.byImage ? Text::tr("Intervals are from 2,000 bootstrap samples of whole patients, and "
                                "tests compare patients' means.")
                     : Text::tr("Intervals of means are Student's.")};
    if (scores.front().model != scores.back().model)
        sentences << Text::tr("Models were compared by paired t-tests, and by Wilcoxon signed-rank "
                              "tests with Holm's adjustment.");
    if (!agreements.empty())
        sentences << Text::tr("%1 radiomics features of the %2 were measured in the ground truth "
                              "and in the prediction, and compared by %3 and Pearson's r.")
                         .arg(QString::number(agreements.front().features.size()),
                              agreements.front().options.features.sequence,
                              agreements.front().iccName());
    return (sentences
            << Text::tr("All tests are two-sided. The software was gynseg %1.").arg(GYNSEG_VERSION))
        .join(' ');
}

} // namespace gynseg
