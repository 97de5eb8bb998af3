#include "core/base/files.h"
#include "core/formats/decoder.h"
#include "core/statistics/paired_tests.h"
#include "core/study/job_records.h"
#include "core/workflows/preparation.h"
#include "core/workflows/recipes.h"
#include "tests/support/fixtures.h"

#include <QFloat16>

#include <QObject>
#include <QProcess>
#include <QTest>
#include <algorithm>

using namespace gynseg;
using namespace gynseg::test;

namespace {

/// `words` begin with the command, and STUDY stands for the scratch folder's.
/// One case whose T2 and mask lie on this grid.
Case importCase(const Scratch& scratch, const Volume& image, const Mask& mask)
{
    scratch.write("image.nrrd", image);
    scratch.write("mask.nrrd", asVolume(mask));
    runGynseg({"import", scratch.study(),
               scratch.write("cases.csv", QByteArray("case,T2,mask\na,image.nrrd,mask.nrrd"))});
    return caseNamed(*Study::open(scratch.study()), "a");
}

Preparation preparationFor(const Scratch& scratch, const Case& entry, const QString& recipe,
                           const QStringList& changes)
{
    return Preparation::forCohort(*Study::open(scratch.study()), {entry}, {"T2"},
                                  loadRecipe(recipe, changes), {});
}

Mask maskOf(const NewPrediction& prediction, const Geometry& grid)
{
    Mask mask(grid);
    prediction.mask.applyTo(mask);
    return mask;
}

std::vector<Pair> paired(const std::vector<double>& first, const std::vector<double>& second)
{
    std::vector<Pair> pairs(first.size());
    std::ranges::transform(first, second, pairs.begin(),
                           [](double a, double b) { return Pair{a, b}; });
    return pairs;
}

} // namespace

class TestProtocols : public QObject {
    Q_OBJECT

private slots:
    void pairedTestsMatchSciPyAndStatsmodels()
    {
        const std::vector dice{0.81, 0.75, 0.92, 0.66, 0.70, 0.88, 0.59, 0.95, 0.78};
        const auto pairs = paired(dice, {0.76, 0.77, 0.80, 0.65, 0.61, 0.84, 0.66, 0.79, 0.67});
        QCOMPARE(valueOf(wilcoxonSignedRank(pairs)), 0.07421875);
        QCOMPARE(valueOf(pairedTTest(pairs)), 0.05653702445411258);
        QCOMPARE(valueOf(meanWithInterval(dice)->low), 0.6892024487744627);
        const auto tied = paired({3, 7, 1, 8, 3, 4, 4, 6, 9, 5}, {5, 5, 0, 2, 5, 1, 4, 2, 3, 4});
        QCOMPARE(valueOf(wilcoxonSignedRank(tied)), 0.08418115742117628);
        QVERIFY(!wilcoxonSignedRank(paired(dice, dice)) && !pairedTTest(paired(dice, dice)));

        const auto adjusted =
            holmAdjusted({0.01, 0.04, 0.03, 0.005, 0.04, 0.6, 0.9, 1e-5, std::nullopt});
        const std::array expected{0.06, 0.16, 0.15, 0.035, 0.16, 1.0, 1.0, 8e-5};
        for (std::size_t i = 0; i < expected.size(); ++i)
            QCOMPARE(valueOf(adjusted[i]), expected[i]);
    }

    void boxCoversTheTumourAndStaysInTheFrame()
    {
        const ClippingBox box{0.5, 0.5, 1.25};
        const FrameArea tumour{{0.1, 0.2}, {0.3, 0.6}};
        const auto text = [&](double position) {
            const auto [across, down] = box.around(tumour, position, position);
            return QString::asprintf("%.2f+%.2f %.2f+%.2f", across.start, across.length, down.start,
                                     down.length);
        };
        QCOMPARE(text(0), "0.00+0.50 0.15+0.75");
        QCOMPARE(text(1), "0.10+0.50 0.25+0.75");
    }

    void cleaningDropsDoubtfulIslandsOfStacksAlone()
    {
        // Columns through three slices: sure, sure but in one slice only, and doubtful.
        Geometry grid{.size = {5, 1, 3}};
        const std::vector<std::uint8_t> given{250, 0,   0,   0, 200, 250, 0,  250,
                                              0,   200, 250, 0, 0,   0,   200};
        QCOMPARE((Cleaning{0.2, 0.3}.of({grid, given}).grey()),
                 (std::vector<float>{250, 0, 50, 0, 0, 250, 0, 150, 0, 0, 250, 0, 50, 0, 0}));
        grid.timeAxis = true;
        QCOMPARE((Cleaning{0.2, 0.3}.of({grid, given}).grey()),
                 std::vector<float>(given.begin(), given.end()));
    }

    void mrIsNormalisedAndItsMarginCleared()
    {
        // Stored with the slices along the first axis, so the margin is along the other two.
        const Scratch scratch;
        const Geometry grid{.size = {3, 20, 40}, .spacing = {5, 1, 1}};
        const Case entry = importCase(scratch, asVolume(boxMask(grid, {{}, {3, 20, 8}})),
                                      boxMask(grid, {{0, 1, 10}, {1, 5, 12}}));
        const Preparation preparation =
            preparationFor(scratch, entry, "endometrial-mr", {"resolution=64"});
        const RawTensor image = preparation.imageOf(*Study::open(scratch.study()), entry);
        QCOMPARE(image.shape, (std::vector<std::int64_t>{3, 1, 64, 64}));
        // A fifth of the voxels are 1: the mean is 0.2 and the SD 0.4.
        const auto [low, high] = std::ranges::minmax(std::span(
            reinterpret_cast<const qfloat16*>(image.bytes.data()), image.bytes.size() / 2));
        COMPARE_NEAR(float(low), -0.2 / 1.2, 1e-3);
        COMPARE_NEAR(float(high), 0.8 / 1.2, 1e-3);

        const auto filled = [](std::uint8_t value) {
            return RawTensor{"U8", {3, 64, 64}, std::vector<std::uint8_t>(3 * 64 * 64, value)};
        };
        RawTensors maps{
            {"probability", filled(100)}, {"majority", filled(140)}, {"votes", filled(3)}};
        std::fill_n(maps["votes"].bytes.begin(), 64 * 64, 5);
        const NewPrediction prediction = preparation.predictionFrom(maps, 5, entry, {});
        const Mask kept = boxMask(entry.grid(), {{0, 2, 4}, {3, 18, 36}});
        QCOMPARE(maskOf(prediction, entry.grid()), kept);
        QCOMPARE(valueOf(prediction.disagreement), 2.0 / 3);
        QVERIFY(!preparation.reachesMargin(kept));
        QVERIFY(preparation.reachesMargin(boxMask(grid, {{0, 1, 10}, {1, 5, 12}})));
    }

    void boxIsSizedFromTheTumoursAndItsPredictionGoesBackInPlace()
    {
        const Scratch scratch;
        const Geometry grid{.size = {80, 40, 1}};
        const Mask tumour = boxMask(grid, {{30, 10, 0}, {50, 26, 1}});
        const Case entry = importCase(scratch, asVolume(tumour), tumour);
        const Preparation preparation =
            preparationFor(scratch, entry, "cervical-us", {"resolution=32", "boxMargin=2"});
        QCOMPARE(std::tuple(preparation.box.width, preparation.box.height, preparation.width),
                 std::tuple(0.5, 0.8, 64));

        // A network that calls every bright pixel tumour.
        const FrameArea area{{0.25, 0.5}, {0.1, 0.8}};
        const RawTensor image = preparation.imageOf(*Study::open(scratch.study()), entry, area);
        RawTensor found{"U8", {1, 32, 32}};
        for (int i = 0; i < 32 * 32; ++i)
            found.bytes.push_back(reinterpret_cast<const qfloat16*>(image.bytes.data())[i] > 1 ? 255
                                                                                               : 0);
        QCOMPARE(std::ranges::find(found.bytes, 255) - found.bytes.begin(), 6 * 32 + 8);
        QCOMPARE(maskOf(preparation.predictionFrom({{"probability", found}}, 1, entry, area), grid)
                     .voxels,
                 tumour.voxels);
    }

    void boxScoresAreLabelledAndNeverBecomeTheModelsMask()
    {
        const Scratch scratch;
        runGynseg({"import", scratch.study(), scratch.writeDiscCohort(30, 6)});
        const Run trained =
            run(scratch, "train STUDY --name m --recipe cervical-us --set network=unet --set "
                         "filters=4 --set resolution=32 --set epochs=20 --set learningRate=0.01");
        QVERIFY2(trained.exitCode == 0, qPrintable(trained.errors));
        QCOMPARE(trained.json["folds"].toArray().size(), 1);

        const QJsonValue boxed =
            run(scratch, "evaluate STUDY --model m --box truth --csv " + scratch.path("s.csv"))
                .json;
        const QJsonValue whole = run(scratch, "evaluate STUDY --model m --box none").json;
        QCOMPARE(boxed["input"], "box from ground truth");
        QCOMPARE_GT(boxed["summary"]["dice"]["mean"].toDouble(), 0.9);
        QCOMPARE(boxed["whole_frame"]["summary"], whole["summary"]);
        VERIFY_CONTAINS(readFile(scratch.path("s.csv")), "box from ground truth");
        const QJsonValue corners = run(scratch, "agreement STUDY --model m --box corners").json;
        QCOMPARE(corners["cases"].toInt() + corners["immovable"].toInt(), 6);
        QCOMPARE_GT(corners["features"][7]["icc"].toDouble(), 0.9);
        QCOMPARE_LT(corners["mean_icc"].toDouble(), 1);

        const auto study = Study::open(scratch.study());
        const Model model = modelNamed(*study, "m");
        const Case entry = caseNamed(*study, "disc29");
        const auto stored = [&](PredictionKind kind) {
            return loadPrediction(*study, entry,
                                  predictionsOf(*study, model, kind).at(entry.id).id);
        };
        const auto modelsMask = [&] {
            return loadVersion(*study, entry, latestVersions(*study, model.author()).at(entry.id));
        };
        QCOMPARE(listVersions(*study, entry.id).size(), 2U);
        QCOMPARE(modelsMask(), stored(PredictionKind::WholeFrame));
        const Box disc = loadVersion(*study, entry, entry.groundTruth).bounds();
        const int middle = (disc.low[0] + disc.high[0]) / 2;
        const QString leftHalf = QString("%1,%2,%3,%4")
                                     .arg(disc.low[0])
                                     .arg(disc.low[1])
                                     .arg(middle - disc.low[0])
                                     .arg(disc.high[1] - disc.low[1]);
        QCOMPARE(run(scratch, "predict STUDY --model m --cases disc29 --box " + leftHalf)
                     .json["predicted"],
                 1);
        QCOMPARE(modelsMask(), stored(PredictionKind::DrawnBox));
        QCOMPARE(modelsMask().bounds().high[0], middle);
        QCOMPARE(run(scratch, "evaluate STUDY --model m").json["summary"], whole["summary"]);
        VERIFY_CONTAINS(run(scratch, "predict STUDY --model m --box 70,0,8,8").errors,
                        "outside case");
        QCOMPARE(run(scratch, "predict STUDY --model m --box 1,2").exitCode, 2);
    }

    void experimentComparesInputsOnTheSameFolds()
    {
        // The DWI is another case's picture, and says nothing about the mask.
        const Scratch scratch;
        scratch.writeDiscCohort(26, 0);
        QString manifest = "case,split,T2,DWI,mask\nlone,train,25.png,,25-mask.png\n";
        for (int i = 0; i < 24; ++i)
            manifest += QString("c%1,%2,%1.png,%3.png,%1-mask.png\n")
                            .arg(i)
                            .arg(i < 16 ? "train" : "test")
                            .arg(i + 1);
        runGynseg({"import", scratch.study(), scratch.write("discs/mr.csv", manifest.toUtf8())});
        const QString command = "experiment run STUDY --name e --recipe endometrial-mr --set "
                                "resolution=32 --set filters=4 --set batch=4 --set epochs=24 --set "
                                "learningRate=0.02 --set clearedMargin=0.15 --folds 3 --vary ";
        VERIFY_CONTAINS(run(scratch, command + "network=unet,vnet").errors, "no network 'vnet'");
        QVERIFY(listJobs(*Study::open(scratch.study())).empty());
        // Two arms of three folds, of which one trains on 10 slices and two on 11.
        QCOMPARE(run(scratch, command + "sequences=T2,DWI --estimate").json["steps"],
                 2 * (60 + 66 + 66));

        const Run done = run(scratch, command + "sequences=T2,DWI --out " + scratch.path("tables"));
        QVERIFY2(done.exitCode == 0, qPrintable(done.errors));
        VERIFY_CONTAINS(done.errors, "lone");
        VERIFY_CONTAINS(done.errors, "reaches the outer 15%");
        const std::vector<Job> jobs = listJobs(*Study::open(scratch.study()));
        QCOMPARE(jobs[0].request["masks"], jobs[1].request["masks"]);
        const QJsonValue tables = done.json["tables"];
        const QJsonValue scores = run(scratch, "evaluate STUDY --model e-T2").json;
        QCOMPARE(tables["scores"][0]["mean"], scores["summary"]["dice"]["mean"]);
        QCOMPARE_GT(tables["scores"][0]["mean"].toDouble(), 0.85);
        QCOMPARE(tables["wilcoxon"][0]["p_holm"].toDouble(), 2.0 / 256); // T2 wins all eight
        QCOMPARE_LT(tables["losses"][0]["validation"].toDouble(),
                    tables["losses"][1]["validation"].toDouble());
        VERIFY_CONTAINS(readFile(scratch.path("tables/wilcoxon.csv")), "e-DWI");
        QCOMPARE(run(scratch, "experiment show STUDY e").json["tables"], tables);
        QCOMPARE(run(scratch, "experiment compare STUDY e-T2 e-DWI").json["tables"], tables);
        VERIFY_CONTAINS(run(scratch, command + "seed=1,2").errors, "already");

        const QJsonValue outOfFold = run(scratch, "evaluate STUDY --model e-T2 --out-of-fold").json;
        QCOMPARE(outOfFold["cases"].toArray().size(), 16);
        QCOMPARE_GT(outOfFold["summary"]["dice"]["mean"].toDouble(), 0.8);
        QCOMPARE_GT(scores["cases"][0]["fold_disagreement"].toDouble(), 0);
        QCOMPARE(
            run(scratch, "predict STUDY --model e-T2 --cases c20 --maps " + scratch.path("maps"))
                .json["known"],
            1);
        Decoder decoder;
        const auto highest = [&](const QString& map) {
            return std::ranges::max(
                decoder.imageFile(scratch.path("maps/c20_" + map + ".nii.gz")).grey());
        };
        COMPARE_NEAR(highest("probability"), 0.9, 0.1001);
        COMPARE_NEAR(highest("disagreement"), 0.25, 0.084); // one of three, interpolated
        VERIFY_CONTAINS(run(scratch, "evaluate STUDY --model e-T2 --box truth").errors,
                        "takes no box");
    }

    void studyOfFormatOneOpensWhole()
    {
        // Made by gynseg 0.1.0: ten discs, a model with its test predictions, and a queued job.
        const Scratch scratch;
        QCOMPARE(QProcess::execute("tar", {"xf", QFINDTESTDATA("data/study-format-1.tar.xz"), "-C",
                                           scratch.path()}),
                 0);
        QCOMPARE(run(scratch, "verify STUDY").exitCode, 0);
        const auto dice = [&] {
            return run(scratch, "evaluate STUDY --model first").json["cases"][1]["dice"].toDouble();
        };
        QCOMPARE(dice(), 0.9698996655518395);
        QCOMPARE(run(scratch, "jobs run STUDY").json["jobs"][2]["state"], "done");
        QCOMPARE(run(scratch, "predict STUDY --model first").json["known"], 3);
        QCOMPARE(run(scratch, "predict STUDY --model first --maps " + scratch.path("maps"))
                     .json["predicted"],
                 3);
        COMPARE_NEAR(dice(), 0.9698996655518395, 0.01);
        QCOMPARE_GT(run(scratch, "evaluate STUDY --model queued")
                        .json["summary"]["dice"]["mean"]
                        .toDouble(),
                    0.8);
        QCOMPARE(run(scratch, "experiment compare STUDY first queued").exitCode, 0);
        QCOMPARE(run(scratch, "verify STUDY").exitCode, 0);
    }
};

QTEST_GUILESS_MAIN(TestProtocols)
#include "test_protocols.moc"
