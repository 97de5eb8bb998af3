<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN">
<context>
    <name>QFileDialog</name>
    <message>
        <source>Name:</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ActivityBar</name>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Details (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide this message</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the full list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this task</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::AgreementPage</name>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement needs three cases with ground truth. Approve masks on the Cases page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement of each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bars</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bland-Altman</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a table with the columns Image and Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every case&apos;s features above an ICC…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every case&apos;s features…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features above an ICC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features below this are left out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features of the files in a table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forest plot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How this study&apos;s features are computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least ICC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure the agreement again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearson r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart, the table, or the features themselves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scatter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Statistic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The agreement of each feature…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The coefficient that is charted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model in the table, and in the plots of cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>r</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::AlignmentBar</name>
    <message>
        <source>1 mm down</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 mm to the left of the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 mm to the right of the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 mm towards the next slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 mm towards the previous slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>1 mm up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Align DWI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find the shift and turn that fit DWI and ADC to the reference</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half a degree anticlockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Half a degree clockwise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nudge</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put DWI and ADC back where the scanner had them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice +</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice −</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::AnnotationView</name>
    <message>
        <source>Align DWI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clinical</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop a DICOM folder or a manifest here, or use the Import button.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not saved yet: %1 Your strokes are kept, and saving is tried again every second.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Register or nudge a DWI that moved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case cannot be opened; the message below says why. Choose another, or double-click it to try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::BlankingCanvas</name>
    <message>
        <source>Frame with its blanking</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::BlankingDialog</name>
    <message>
        <source>%1 (frames: %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: no scan sector was found, so this frame would stay unconfirmed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank and confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank around the scan sector</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank burned-in text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Look through the frames before confirming</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No frame is waiting for confirmation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove rectangles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scanner</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start drawing again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The rule also applies to this scanner&apos;s later frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sector is found in each frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is hatched will be removed for good. Drag over any name, number or date that is left.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Captions</name>
    <message>
        <source>Frame %1/%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice %1/%2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CaseList</name>
    <message>
        <source>A PACS export, or an nnU-Net data set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add cases to the study; dropping files on the window does too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blank burned-in text…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV, TSV or xlsx</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases: %1   To read: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clinical table…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finds names, patients, sets, mask states, sequences and clinical fields (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a PACS…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give masks, images and tables to other tools</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a clinical table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed: %1 of %2   To read: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Manifest, archive or files…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks and images…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Query and retrieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single files of any kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split the patients into training, validation and test sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To a folder or a PACS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ultrasound frames can be exported once this is confirmed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With the clinical fields, as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your worklist has the cases without a ground truth, and your drafts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your worklist, with the cases on which the folds disagree most first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CaseReview</name>
    <message>
        <source>Accept</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Errors</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>False positive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds disagree</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go to the slice with the most errors or, without ground truth, the most doubt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goes with the next verdict. Name no patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make it your mask, and edit it on the Cases page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Overlay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reject the prediction of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: includes the cervix</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prediction is right</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The prediction is wrong</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unsure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is drawn over the images (O)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst slice</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CaseTable</name>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged by %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CasesPage</name>
    <message>
        <source>Hide or show the case list</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No other case in this list is left to read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous case</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ClinicalPanel</name>
    <message>
        <source>Choose fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose fields…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clinical fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fields that readers see</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flagged by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out what would sway a reader, such as the histology. Drag to change the order.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No fields are shown to readers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has no clinical fields. Add some with Import, Clinical table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What every reader of this study sees beside the images</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CohortBrowser</name>
    <message>
        <source>Assign…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change the selected cases, or all that are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every word and condition has to hold (Ctrl+F)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter the cohort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter: words, age&gt;60, set=train|test, &quot;status=to settle&quot;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a reader on another machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Include</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the filter and the order under a name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out of reading, training, scores and exports</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Listed: %L1 of %L2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the ground truth from finished reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge a packet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regroup a field…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the reads that are not finished</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove them for good, as when they take back their consent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved filters and orders</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Selected: %L1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a packet…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Single, double or repeated reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as histology into low and high grade</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take excluded cases back in</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take in a reader&apos;s work</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The listed cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has no cases yet. Import some on the Cases page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who reads the selected cases, or all that are listed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw a patient…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CohortDialogs</name>
    <message>
        <source>A value without a group stands for itself</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An earlier grouping of this name is replaced or, without any group, removed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the patient column has it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone in the study sees it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exclude %L1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Group</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move %L1 cases to the bin? They can be taken back until it is emptied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Regroup a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove every image, mask and identifier of %1? This cannot be undone, and it replaces the study&apos;s snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cases have no clinical fields yet. Import a clinical table first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The report&apos;s flow chart counts by it. Name no patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose values are regrouped</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw a patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Withdraw…</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::CohortPage</name>
    <message>
        <source>%1 is back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%L1 of %L2 cases have ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement needs double or repeated reads; assign them in the table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases with ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characteristics</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Checks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleted cases and models. Double-click one to take it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Double-click a status or a reader to list those cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Empty the bin…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every entry that matches, with its link of the chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export all…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Missing sequences, odd geometry, empty masks and shared images. Double-click a case to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the included cases&apos; patients. Fields come from a manifest or a clinical table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all of it for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove all that the bin holds? This cannot be undone, and it replaces the study&apos;s snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove for good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed for good: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The newest %L1 entries that match, the last one first.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ComparisonBar</name>
    <message>
        <source>1: one-way; 2: absolute agreement; 3: consistency. k is for the mean of the masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Amount</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compared masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Form of the ICC</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the masks are changed, in mm or pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The images whose features are computed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masks that they are compared with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose masks are compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grown, shrunk and shifted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the main sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::DrawingTools</name>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush diameter</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Brush diameter (+ and -)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Carry on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click along an edge, and the outline follows it; Enter or the first point closes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click an island to remove it; Ctrl+click keeps only that one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click inside; what is alike in all sequences is previewed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to add points and drag to move them; Enter or the first point closes. Begin with Ctrl to erase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box, or click inside the tumour; Ctrl+click is outside. Enter applies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag round the region; Ctrl erases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to erase, in any view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to paint, in any view; Ctrl erases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Eraser</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far a value may differ from the first point&apos;s, in percent of the sequence&apos;s range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How far the region may grow from a click</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Islands</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep this sequence&apos;s range, in whichever view you draw</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Larger brush or tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lasso</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Live wire</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paints only tissue like that under the first point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Polygon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reach</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Region growing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Smaller brush or tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spline</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the last point</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The highest value to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The lowest value to paint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outline goes on through the neighbouring slices or frames</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold brush</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tolerance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Work through the slices: brushes are spheres, and growing, islands and the Mask menu act on the whole structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>range</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ExperimentView</name>
    <message>
        <source>%1 of %2 trainings have ended. The comparison appears here after the last; choose a run to see its curves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare the models again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing the models on the test cases…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. Read the notes below the tables.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop it; the models that are done stay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the experiment %1?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Export</name>
    <message>
        <source>A set, or case names with commas between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>DICOM SEG, sent to a PACS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export masks and images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export to a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For return to the hospital&apos;s own systems. The audit trail records it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Format</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the masks; the images match it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One is exported at a time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With names, record numbers and dates</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nnU-Net data set</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Filmstrip</name>
    <message>
        <source>The patient&apos;s frames</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Gallery</name>
    <message>
        <source>Dice %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: ground truth. Dashed: prediction. Double-click a case to review it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>uncertainty %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::GestureSaver</name>
    <message>
        <source>the study is busy or slow to answer.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>your last strokes on case %1 are not saved yet. Try again once they are.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Import</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a clinical table</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Match by column</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The heading of the case names, pseudonyms or record numbers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>found by itself</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ImportPreview</name>
    <message>
        <source>  (check)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with the masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Becomes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases found</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases: %1   Separate masks: %2   Not importable: %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct this series in this case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw masks on %1 T2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames that are imported carry this flag as a field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give this role to the series with this description in every case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out Doppler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave out split screens</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference plane</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Role</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Series of the chosen case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The first import settles this for the whole study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Untick a case to leave it out</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>computed from the diffusion images</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::JobMonitor</name>
    <message>
        <source>%1   ·   Losses with the box from ground truth   ·   Validation Dice on whole frames: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1   ·   Validation Dice by fold: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancelled.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparison</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. Draw with it on the Cases page, with the Model tool.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done. The Review page shows how it does on the test cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each attempt, and what the worker printed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Failed: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give it a higher priority than any other job</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from the checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on from the last checkpoint</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Log</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Run next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop at a checkpoint, and free the device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop this job; no model is stored</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop training %1? What it has learned so far is discarded.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training progress</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for earlier jobs to finish.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Layouts</name>
    <message>
        <source>Phase %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::LossChart</name>
    <message>
        <source>Fold %1 training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold %1 validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss curves</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::MainWindow</name>
    <message>
        <source>&amp;Help</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up into a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back up…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bring a study back from a backup, or from a folder in its snapshots</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the database, the checksums and the audit chain</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the backup or snapshot</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the study, or an empty folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the window; training goes on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the study into a new folder; work can go on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generate synthetic cases and train on them, in about two minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List and change the shortcuts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lose them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make %1 what %2 holds? Work that was done since is kept only as a snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a demo study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make a study for these images in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a study&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open recent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open study…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some strokes could not be saved. If you leave this study now, they are lost.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start an empty study in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The language changes when gynseg next starts.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study has faults. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verify study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which device will train, and why</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::MaskCaption</name>
    <message>
        <source>%1 mL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 mm²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approved as showing none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blinded read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from the ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Differs from your approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mask yet: pick a tool and outline it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Working; Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame shows none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>frame unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>longest %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean ADC %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>px</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::MaskEditor</name>
    <message>
        <source>%1 changed nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 finds nothing to add; Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First apply the preview (Enter) or cancel it (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First train a model with the recipe promptable, on the Train page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Point at a view of the masks&apos; own slices for that</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preview: Enter applies, Esc cancels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redid: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The operation was abandoned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undid: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::MaskMenu</name>
    <message>
        <source> mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> px</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adds this slice&apos;s mask there, and goes there</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to the next slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy to the previous slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counts a cine&apos;s frame as read although it has no mask, or takes that back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill, smooth, grow, copy, interpolate, import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fills what the mask encloses within a slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grows by the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a mask…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Interpolate between slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing to undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of smoothing, growing and shrinking; at least one pixel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the whole structure:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On this slice:</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previews the empty slices between drawn ones, filled; draw on, and it follows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes every other island</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removes the mask; this can be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace this structure&apos;s mask with one from a file; this can be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds off what is finer than the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shrinks by the margin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This frame shows none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask was not imported, since you left case %1. Import it again.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Models</name>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A case without a mask opens with this model&apos;s suggestion, except in a blinded read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A copy of the model goes on learning, with the masks that were approved since. It is then set against the old one, which stays.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As one file, for another study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fine-tune it on the newly approved masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all folds together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported the model %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It gets the name of its file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models also help with test cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move a model to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Move to the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a promptable model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score a promptable model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulated reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestions…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model %1 is in the bin, on the Cohort page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model that draws first, for every reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model to start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their scores are then marked as assisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update the model…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Update, export and import models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which model draws first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With a simulated reader, on the test cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a third of its steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>always the newest</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Pacs</name>
    <message>
        <source>* matches any text</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A host name or IP address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accession</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accession number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Date</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Description</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examinations</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Examinations found: %1. Select those to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import from a PACS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its AE title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its DICOM port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List the examinations that match (Enter)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One day, or a range</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Our AE title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PACS</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PACS address</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Port</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Problem: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Record number</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrieve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search, then select the examinations to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as MR or US</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The PACS has to know it</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The called AE title</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Pane</name>
    <message>
        <source>%1 masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 reformat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: the masks&apos; slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: this series&apos; own slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADC 0 to 3000</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ADC 400 to 1800</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Around the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Axial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bright tissue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close this view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Coronal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark tissue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fuse with</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximise or restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sagittal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The b-value or contrast phase (, and .)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sequence in this view ([ and ])</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This view&apos;s plane, fusion and window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window of the colours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b-value or phase</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::PaneGrid</name>
    <message>
        <source>aligned</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>b = %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>covers %1%</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::PredictionDialog</name>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases without ground truth come first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Disagreement of the folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box around the tumour, with some room. The mask stays inside it; the dashed line shows what the model saw.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frame with its prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No case has the sequences that this model needs.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not predicted yet.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict the whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict this case without a box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict with %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicted: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probability</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save maps…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the maps in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the probabilities and the folds&apos; disagreement as NIfTI</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The folds disagree on %1% of what any of them calls tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no result; the main window says why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What is drawn over the image; stronger colour is a higher value</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Prompts</name>
    <message>
        <source>Import</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1. Notes: %2, such as %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are several labels. Select those that make up the tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which labels are tumour?</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::QueueView</name>
    <message>
        <source>Cases to review, with their scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Summary of the scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ReadingFlow</name>
    <message>
        <source>&amp;No tumour visible</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve case %1 as showing no tumour?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve this case as showing no tumour, and go to the next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve your masks, and go to the next case to read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve your masks, and stay on this case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Everyone in the study sees it, so name no patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finish and next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First apply the preview (Enter) or cancel it (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag and next</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flag…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its mask is cleared; that can be undone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave this case until last</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No tumour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put the case back on your worklist</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Put this case aside with a note</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove the flag</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skip</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as: motion on T2. Name no patient.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Reads</name>
    <message>
        <source>A second reader, who checks and may change each mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Also assign and send those that nobody is reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assign %L1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blinded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the packet&apos;s study.sqlite, or its zip archive</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the packet in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merge a packet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otherwise it holds only the reads that are assigned to this reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readers see no other mask and no prediction until the case is settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads taken back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a packet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send a packet from %L1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settle the reads of %L1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take back the reads of %L1 cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The cases are dealt evenly</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The packet is a small study that names no patient. The reader opens it in gynseg, and sends it back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their account names, with commas between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To adjudicate a case instead, open it, compare and restore its reads under Versions, and approve your mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whom it is for</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whose unfinished reads go; what they drew stays</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With two reads, the majority is what both have</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is read by all of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is read by one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is read by two of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>is read twice by one of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nobody</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one reader&apos;s masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the STAPLE estimate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the majority of the reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the one that the case has</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::RecipeForm</name>
    <message>
        <source> epochs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> steps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>An encoder that has learned from photographs needs fewer cases and less time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any of the recipe&apos;s settings, as KEY=VALUE with spaces between</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a recipe file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose timm&apos;s safetensors file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Encoder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How many slices each step learns from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Image size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ImageNet weights</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the encoder fixed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Length</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of each fold&apos;s training; an epoch shows the network every slice once</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recipe</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save all of these settings as a file that you can edit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a recipe file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as a recipe file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The kind of network</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The protocol that fills in the settings below</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The side of what the network sees; half the size takes a quarter of the time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train the decoder alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weights from a file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as learningRate=0.001</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Report</name>
    <message>
        <source>At the top of the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each gets a section</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only these fields</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Those of one modality are compared</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Title</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumour segmentation study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With none ticked, it describes all that suit</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ResultPanel</name>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save chart…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the chart as SVG, PDF or PNG</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the tables in a new folder</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ReviewChoiceBar</name>
    <message>
        <source>Another model, whose predictions of whole frames are shown too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases and box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases without ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test cases, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model whose predictions are shown</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation cases, %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Which cases are reviewed, and what the model sees of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>beside %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ReviewPage</name>
    <message>
        <source>Evaluation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every model that can predict the same test cases, with paired tests.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measure this model again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measurements are cut into thirds. Click a point to review its case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring %1…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict a case…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predict any case, and see its probabilities and the folds&apos; disagreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Report…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save as CSV…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the scores for a spreadsheet or statistics program</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgroups</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgroups by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The order of the queue and the gallery</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s tables, charts and methods, as PDF or HTML</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same order, so its first cases are a random sample</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The tumour&apos;s size, or a clinical field</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no case to review here. Choose other cases above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no model yet. Train one on the Train page.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no result. Resolve the problem below, if there is one, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What this model&apos;s numbers rest on. Double-click a result to list its mask versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>in random order</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>most uncertain first</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>seed </source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>worst Dice first</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Scores</name>
    <message>
        <source>%1 (assisted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the box from ground truth, %2 on the whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice, unassisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooled Jaccard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verdict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no ground truth</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::SettingsDialog</name>
    <message>
        <source>A paper&apos;s settings, or a PyRadiomics parameter file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A parameter file…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a parameter file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each paper&apos;s, for its kind of image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Feature settings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Parameters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stacks follow endometrial-mr, and frames cervical-us. To change that, choose a start above.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use for this study</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ShortcutSheet</name>
    <message>
        <source>Close</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close (Esc)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Give every action its key of this set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset to</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an action to change its keys.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select an action, click here and press its new key</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Taken from: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wheel: slice.   Right-drag or Ctrl+wheel: zoom.   Middle-drag or Shift+drag: pan.   Shift+move: crosshair.   Double click: maximise.   Ctrl+drag: erase.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::SliceBar</name>
    <message>
        <source> frames/s</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play or pause the cine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Playback rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slice (wheel or arrow keys). Tall ticks mark slices with a mask, short ones frames confirmed empty</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::SliceView</name>
    <message>
        <source>%1 image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>W %1  L %2</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::SplitDialog</name>
    <message>
        <source>A clinical field whose values are spread evenly over the sets</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cases of a patient go to one set, and stay there. Patients who have a set keep it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw an earlier split again</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of cross-validation within the training patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients kept out of all training, for the final scores</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients that a single-fold model is checked against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Possible only before any training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Split by patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stratify by</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::StructureBox</name>
    <message>
        <source>Add a structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>OK</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the structure, in every case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Structure</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Such as uterus or node; the list has the study&apos;s own</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The structure that you draw (T). Models learn the tumour</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tumour</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::StudySession</name>
    <message>
        <source>flagged</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no snapshot was taken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>skipped</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::SuggestionBar</name>
    <message>
        <source>%1 finds no tumour in this case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 suggests the dashed outline.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw this case without the suggestion</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hide</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make the suggestion your mask; that can be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from it</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::SurfaceView</name>
    <message>
        <source>Drag to turn; right-drag or wheel to zoom</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw a mask to see it in 3-D.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loading…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The 3-D view needs OpenGL 3.2, which does not work on this display. Everything else does without it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masks in 3-D</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::TablesView</name>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Text</name>
    <message>
        <source> mL</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> mm²</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source> pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 &apos;%2&apos; (it has %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2 to %3)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (assisted)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (box from ground truth, one corner)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (box from ground truth, other corner)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (continued)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 (stale)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 GB</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 With the box from ground truth: %2. Whole frame against ground truth: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 against %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cases, %2 patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 cohort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 does not hold lines of the form &apos;name: value&apos;. Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for %L2 steps on %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 for one image type</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has a blinded read of case %2, and sees no other mask of it. Settle its reads first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has no mask of case %2 to approve. Draw or import one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not finished case %2. Confirm it afterwards.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has not finished it. Wait, or take the read back.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 has nothing to read among these cases. Assign some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 is left out (%2). %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 minus %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of each feature</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of features on %2, %3, over %4 cases of %5 patients; sizes in %6.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 of the shape features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 patients were assigned to their sets at random (seed %2), stratified by %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 patients were assigned to their sets at random (seed %2).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 radiomics features of the %2 were measured in the ground truth and in the prediction, and compared by %3 and Pearson&apos;s r.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 test cases come from %2 patients, so intervals resample patients and tests compare patients&apos; means. The figures in brackets treat images as independent.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with 95% interval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 with the box from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1% of mask &apos;%2&apos; lies outside %3. Check that it was drawn on this series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 h %3 min left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 min %3 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, %2 s left</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, grown, shrunk and shifted by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, true box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 filters</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with %2 filters in the first block</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with a %2 encoder from ImageNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with a %2 encoder from scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1, with a frozen %2 encoder from ImageNet</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: Dice %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: methods</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: radiomics agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: sources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: test cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1: training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot be copied: %2 Use an earlier backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; cannot go to sbatch. Give NAME=VALUE, with one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not hold timm&apos;s %2 (they differ at %3). Give those weights, or change the recipe&apos;s &apos;encoder&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; does not overlap the case&apos;s %2. Check that both are from one examination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already. Choose another folder, or overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; exists already. Choose another name, or overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has no rows under the headings Image and Mask. Add them, or give an image and its mask.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; has not read it. Choose one of its readers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds %2 readable DICOM series. Give the path of one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds &apos;%2&apos;, which is no b-value. List one number for each volume.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds a study. Choose a new folder, or overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds maps of case %2 already. Choose another folder, or overwrite them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds other files and no study. Choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; holds several volumes. Give one volume for the sequence %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is %2 but the case&apos;s %3 is %4. Give pictures of one size.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a list of features, or nothing for all.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a list, such as [1, 2].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give a whole number from %3 to %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is &apos;%2&apos;. Give true or false.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is a study. Export to another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is both a model and a reader. Write model:%1 or reader:%1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is damaged. Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use. Choose a new folder, or overwrite it if it holds only an earlier demo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is in use. Choose a new or empty folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing or damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is missing, so returning patients cannot be recognised. Put it back before importing.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no backup or snapshot. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no number to compare with. Write it like age&gt;60.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no packet. Give the folder that the reader worked in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no place. Give X,Y for a click and X,Y,W,H for a box, in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is no seed. Give whole numbers from 0 up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a study. Check the path, or import images to make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not a whole safetensors file. Get timm&apos;s model.safetensors again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is not empty. Choose a new folder, or overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is of another study. Restore it into a new folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is the study itself. Give a backup or a snapshot.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is there twice. Remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is too long for a list of b-values. Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; is varied twice. Give all its values together.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; leaves nothing to compare. Give two or more values, such as batch=11,22.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; names no group. Write it like G1=low.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; on line %2 could have decimals or thousands. Write &apos;%3&apos; without thousands separators, or save the table as xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;%1&apos; was made by a newer gynseg. Upgrade to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;gynseg results&apos; leads from each result to its recipe, split and mask versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;prompts&apos; needs &apos;box&apos;, no &apos;neighbours&apos; and no ResNet encoder. Start from the recipe promptable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&apos;resegmentRange&apos; takes one or two numbers, and &apos;resampledPixelSpacing&apos; two or three. Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>(removed)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>+1.96 SD: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>-1.96 SD: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>95th percentile</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A ResNet34 U-Net that starts from ImageNet weights, with the augmentation of auto. Give it 20 minutes or more without a GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A light residual U-Net with strong augmentation, sized for your images, device and time. It needs no GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A simulated reader with model %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A voxel was called tumour above a probability of 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A voxel was called tumour where most folds said so.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A voxel was called tumour where the folds&apos; mean probability exceeded 0.5.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ANOVA</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASSD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ASSD (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 days</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 hours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About %1 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Active seconds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Adam (rate %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Against</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement of blinded reads, mean (95% interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All cases of a patient were in one set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All of this is synthetic, and says nothing about real patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All tests are two-sided. The software was gynseg %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As scanned.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Assigned reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Attention U-Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit trail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Augmentation was by %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blanking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Box from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Boxes: median and quartiles. Whiskers: the last cases within 1.5 times the interquartile range.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CE-Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA finds no GPU. The NVIDIA driver may be too old for it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CUDA_VISIBLE_DEVICES leaves no GPU that works. Unset it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases assigned: %1, with %2 reads.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases by status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases changed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases exported: %1; without such a mask: %2; skipped: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases imported: %1; in the study already: %2; files or rows skipped: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases in the packet for %1: %2; skipped: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases of result %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases predicted: %1; predicted before: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases settled: %1; left open: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases to look at</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases with a suggestion by %1: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Change (95% interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changed cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characteristic</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characteristics of the patients: mean ± SD, or number (%)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check that the folder is there, and its free space and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Comparing reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Computing features</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Conventional U-Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copying images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Detail</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Device</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice %1. Voxels added: %2; removed: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice loss of each slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice loss of the batch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice of %1 by %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice of %1 by subgroup (%2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dice of each test case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Downloading %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drawn</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each image stood for a patient of its own, so the split is by image and patient overlap is unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each slice&apos;s probabilities were averaged with those of its mirror image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each test case was scored on its own grid; a missed tumour has Dice 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Effort of an approved read, median (quartiles)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Entry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excluded (%1): %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Figure %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fisher</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Flow of the cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fold %1, step %2: validation loss %3, Dice %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For research only. Not a medical device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For stacks:
%1
For frames:
%2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Frames blanked and confirmed: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free on the study&apos;s disk</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gestures</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Groupings</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HD95</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ICC, two corners from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Identifier</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In %1 cases it began as a model&apos;s prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In the bin</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Included: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intervals are from 2,000 bootstrap samples of whole patients, and tests compare patients&apos; means.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Intervals of means are Student&apos;s.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It began with the weights of model %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no %1, which %2 of %3 cases have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has no pixel spacing, unlike most cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It learned from boxes placed at random around the tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It saw %1 neighbouring slices at a time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was trained in another study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was trained on %1 cases and validated on %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was trained on %1 cases by %2-fold cross-validation, with folds by patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Item</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 covers %2% of its %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is %2, unlike most cases&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is %2; the median is %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its %1 is also in case %2, of patient %3. Exclude one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its ground truth shows no tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Its memory</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Jaccard</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning curves of %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left alone, since their reads are not settled: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left out for an empty mask: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light residual U-Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>LoG has no &apos;sigma&apos;. Give a list, such as [1.0, 3.0].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for files</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss, mean ± SD over the folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Loss, mean ± SD over the folds; box from ground truth where a model trains on boxes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Made by gynseg %1 on %2. For research only.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Making phantoms</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask version</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Masks that the model learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean (95% interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean Dice (95% interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean Dice (95% interval) on all test cases, and on those whose ground truth did not begin as a prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean Dice of the row minus that of the column (p of the paired t-test), %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean Dice on the %1 unassisted cases: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean Dice on validation cases that neither model learned from</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean of both</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean test Dice, mean ± SD over the seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean ± SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Measuring tumours</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median %1 of each group, with quartiles</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median (IQR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Median Dice (IQR)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merged the work of %1 on %2 cases: %3 gestures and %4 versions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Merging</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model %1 (recipe %2; %3) took %4, standardised per image and resampled to %5 × %6 pixels a slice.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model %1, on synthetic test cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models were compared by paired t-tests, and by Wilcoxon signed-rank tests with Holm&apos;s adjustment.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Modified U-Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Muon (rate %1) and Adam (rate %2)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No ground truth (%1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No model makes suggestions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No scan sector was found in %1, which stay unconfirmed; blank those with rectangles alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>None: sbatch does not run here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note on %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the time by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outlines what a reader marks with a box or with clicks, in the Model tool. It predicts nothing by itself.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PPV</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Patients: %1 training, %2 validation, %3 test; %4 of them kept the set they had.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearson r</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearson r, box from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pearson r, whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Placing masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pooled Jaccard: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Predicting</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Probabilities were smoothed across slices (weight %1), and islands with fewer than %2 of the surest one&apos;s sure voxels were removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Prompt</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Property</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Queued as job %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RICAP (β = %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radiomics, mean over the features (95% interval), on the n cases with tumour in both masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Readers see no clinical field.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading headers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads taken back: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads that had gone on in the study too, of which both sides are kept as versions: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Registering</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed for good: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ResNet U-Net</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore the study from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restored %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Result</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Results; one is stale once a ground truth of its cases has changed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Retrieving</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review queue</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows matched: %1; unmatched: %2. Fields: %3. Kept apart as identifiers: %4.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved views</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saving maps</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sending</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sensitivity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settling reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shifted by %1 mm and turned by %2 degrees (left, posterior, superior).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Simulating a reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm did not take the job (%1). Check its options, and retry it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slurm does not answer. Check that squeue works here, and retry the job.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Solid: training, with augmentation. Dashed: validation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stale</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Started on %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Subgroup</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Surface Dice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Table %1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test cases of %1 (%2). Solid green: ground truth. Dashed orange: prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test cases, mean (95% interval)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Test cases, mean ± SD</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The MRI protocol of Scientific Reports 2021 (doi:10.1038/s41598-021-93792-7): a modified U-Net, mix-up and RICAP, and a vote of five folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The analysis had %1 cases of %2 patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The masks are the same.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The outer %1 of each slice was cleared.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The patient is withdrawn, with %1 cases.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same paper&apos;s baseline: the conventional U-Net, at the largest batch that it tried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sets of %1 patients were given with the data.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The study is sound.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The ultrasound protocol of Journal of Digital Imaging 2022 (doi:10.1007/s10278-022-00620-z): one of four networks, on clipping boxes around the tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The weights with the lowest validation loss were kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker finds %1 GPUs, and spreads a model&apos;s folds over them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The worker finds one GPU.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Their ground truth was %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no snapshots.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is an NVIDIA driver, but this worker was built without CUDA. Install the CUDA variant.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These models had learned from the patient, and are marked: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This machine has no NVIDIA driver.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Timing a training step</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To read</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training %1, fold %2 of %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training minimised %1 for %2 steps in batches of %3, by %4 with %5 (seed %6; %7).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try again when the other program has finished.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumour segmentation study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unassisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Under 2 minutes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unit</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unmatched %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unpacking</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validated in fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Value</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Verifying</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Volume error</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Waiting for the worker</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>What</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>When (UTC)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Who</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Why</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wilcoxon signed-rank tests, p with Holm&apos;s adjustment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>With ground truth: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Worst</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a confirmation follows a single read by someone else. Change the plan or the readers.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a constant rate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fine-tuned model keeps its &apos;%1&apos;. Train a new one to change that.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a fold has no training or no validation cases. Use fewer folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a frozen encoder without ImageNet weights would stay random. Give weights, or allow their download.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a grouping needs a name that no imported field has. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a prediction&apos;s probabilities are damaged. Restore the study from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a quotation mark on line %1 is never closed. Close or remove it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a reader&apos;s masks count once approved, and %1 has approved none.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a recipe has no setting &apos;%1&apos;. Use one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a rejection needs a reason. Give one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a row of the table %1 refers to a missing row of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a stored mask is damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a structure&apos;s name has 1 to %1 characters and no backslash. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a tenth of the rate from halfway</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a warm-up and a linear decay</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>accepted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>adjudicated after several reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>all intensities are equal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an ICC needs 3 cases with tumour in every mask, and %1 has %2. Add cases, or train for longer. %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an exclusion needs a reason. Give one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an experiment needs a name and a setting to vary. Give both.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>approved, edited</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>axial</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>backups, exports and packets outside the study&apos;s folder still hold the patient. Make them again, and delete the old ones.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>began as a prediction</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>bias %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box from ground truth: a new image has no such box, so these scores flatter the model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box, carried on</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>box, clicks: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>by hand</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cancelled</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot connect to the PACS at %1 (%2). Check its address and both AE titles.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create the folder &apos;%1&apos;. Check that the study is there, and its free space and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot create the folder &apos;%1&apos;. Choose a place you can write to.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot download &apos;%1&apos; (%2). Check the name and the connection, or give a folder with the weights.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot import &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot make &apos;%1&apos;: %2. Choose another folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos; (%2). Check the path and its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot read series %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot remove &apos;%1&apos;. Check its permissions, and try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot save a chart as &apos;%1&apos;. End its name with .svg, .pdf, .png or .csv.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot save a report as &apos;%1&apos;. End its name with .html or .pdf.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos; (%2). Check the study&apos;s folder, or install gynseg again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot start &apos;%1&apos;. Install gynseg again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot use &apos;%1&apos; (%2). %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot use &apos;%1&apos;: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos; (%2). Check the folder&apos;s free space and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;. Check the folder&apos;s free space and permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cannot write &apos;%1&apos;. Check the free disk space.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has %2 slices. Give one of them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has a mask, which a suggestion never replaces.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has another ground truth, which is kept. Replace it with &apos;gynseg mask import --approve&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has another mask, which is kept. Import this one into the case to replace it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no DWI or ADC to align with its %2. Choose another case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no mask to edit. Draw or import one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no structure &apos;%2&apos;. Use one of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 has no version %2. &apos;gynseg mask history&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 is a blinded read, so no model helps with it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 is a test case, whose scores a model&apos;s help would flatter. Draw it by hand.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 is excluded. Include it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 is in the bin. Restore it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 is in the bin. Restore it, or empty the bin first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 is not in the bin. &apos;gynseg bin list&apos; lists what is.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 lacks the %2 that model &apos;%3&apos; needs. Use another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1 was changed elsewhere while it was open. Double-click it in the list to open it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases hidden because you have a blinded read of them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases in which a reader began from the ground truth, which raises their agreement: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases left out because a mask is empty: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases left out because another model has no mask of them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases left out because both sources are one and the same mask: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases left out because their unit or dimensions differ from the rest: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases left out of the two-corner repeat because their box cannot move: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases whose ground truth began as a prediction, which may flatter any model: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases with conventional values (%1): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases without a score because model &apos;%1&apos; has learned from them: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cases without tumour, which have no Dice: %1, of which %2 got a false prediction.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>changed masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>chi-square</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>concordance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>contrast</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>coronal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>cross-entropy</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>done</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>draft</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn by one reader</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>drawn by one reader and confirmed by a second</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each of the %1 folds of model &apos;%2&apos; needs a patient that it has not seen. Approve more masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>elastic deformation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty predictions of %1 (%2), which score Dice 0 and have no PPV or distances: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>empty predictions, which score Dice 0 and have no PPV or distances: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>encoder from scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every training case&apos;s ground truth is empty. Approve masks with tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excellent</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>excluded</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>experiment &apos;%1&apos; has no model to compare: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>experiment &apos;%1&apos; has no model yet. Wait for its training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>failed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features that are missing (%1): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>features with a conventional value (%1): %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>field of view in mm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>from a loose box</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>good</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>grown by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>gynseg does not support %1. Remove that, or correct its spelling.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>imported with the images</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it began from a mask that the study no longer has. Import its mask as a file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it cannot be opened (%1). Check its permissions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it claims %1 voxels, outside the limit of 1 to 500 million. Check that the file is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it could mean %1. Write the number with its leading zeros, or the pseudonym.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it crashed or stalled the decoder, so it is probably damaged. Copy or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it did not come from DICOM, so a PACS has no images for its mask. Export it to a folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it does not say where its frames lie. Export it again with positions.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has %1 volumes, but %2 are listed for it. Check its .bval or dataset.json.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a header and no rows. Check that it is the right file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has a password. Unpack it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more cells than the header. Quote cells that hold the separator.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has more than 5 million cells. Divide it, or remove the columns that are not needed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no %1 T2, so its masks lie on the %2 one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no T2, so its masks lie on its %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no case name. Fill in the &apos;case&apos; column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no column such as &apos;case&apos;, &apos;patient&apos; or &apos;record number&apos;. Name the column to match by.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no ground truth to keep. Choose another method.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no header with a &apos;case&apos; column. A manifest needs one; clinical fields come in as a table.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no label %1. Choose from %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has no position in the patient, which contours need. Use dicom-seg.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has several pages. Save each as a file of its own.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has the column &apos;%1&apos; twice. Rename or remove one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has too many values to be a mask. Check that image and mask are not swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds a part of more than %1 MB. Unpack or divide it first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds contours, which need an image to lie on. Import it into a case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no settings. Add a section such as &apos;setting:&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds several volumes. Put its .bval file beside it, or save each volume apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is DICOM without an image, so there is nothing to import.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is DICOM, but no SEG or RTSTRUCT. Check that image and mask are not swapped.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a Siemens mosaic without the private header that places its slices. Export it again with private tags kept.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a copy of &apos;%1&apos;, which is used instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a mask of an examination that the study lacks. Import the images too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a mask without its image. Import the images too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a mask, and its position does not tell which case it belongs to. Name it in a manifest, or import it into its case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is a study. Open it instead of importing it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is an old or protected Excel file. Save it as xlsx, without a password.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is cut short or damaged. Copy or export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is damaged, or no kind of mask that gynseg reads. Give NIfTI, NRRD, PNG, DICOM SEG or RTSTRUCT.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is larger than 100 MB, which no table may be. Divide it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is no model that gynseg exported, or it is damaged. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not UTF-8 text. Save it as &quot;CSV UTF-8&quot; or as xlsx.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not YAML (line %1: %2). Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a NIfTI, NRRD, PNG, JPEG, BMP or TIFF file. Convert it to one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not a regular file. Give the images themselves.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an image file. Remove it from the data set.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is not an image that gynseg reads. Give DICOM, NIfTI, NRRD, PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is now the ground truth of case %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it is now your mask of case %1, ready to approve.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lacks one of the data set&apos;s channels, %1. Export it apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies more than 100 folders deep, or after 2 million other files. Import it apart.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies within three other archives. Unpack them first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it matches no case, pseudonym or record number. Import the images first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it may show burned-in text. Confirm its scanner&apos;s blanking first (&apos;gynseg blanking&apos;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it names a file outside its archive. Unpack the archive first, if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it names no image. Fill in a path, or remove the row.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it needs more memory than one image may take. Check that it is intact.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it shows Doppler, which this import leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it shows a split screen, which this import leaves out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it unpacks to %1 files of %2 GB, far more than its size suggests. Unpack it first, if you trust it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was made by a newer gynseg. Upgrade to import it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was not finished when the study was copied.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it was resized after it was calibrated, so its lengths are given in pixels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 and its %2 belong to different patients. Correct the row&apos;s paths.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 does not overlap its %2. Check that it is the right series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 has another frame of reference than its %2. Check that they line up.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its %1 slices are unevenly spaced, so some are missing. Export the whole series again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its contours do not lie in the slices of any of the case&apos;s series. Import the series that they were drawn on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its dataset.json is not JSON with &apos;channel_names&apos; or &apos;modality&apos;. Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its file &apos;%1&apos; is damaged. Copy or export the series again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its frames do not lie in one even stack. Export it again on the image&apos;s grid.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its images have changed since the packet was made. Send it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its patient has withdrawn from this study. Delete these files too.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its readers have no frame in common. Choose one read, or adjudicate it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its slices are shifted against each other. Export it again as one straight stack.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its spacing or orientation is not valid. Export it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its split is &apos;%1&apos;. Write train, validation or test.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its voxels are not in one file within its folder. Save it as a single .nrrd file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 has finished. &apos;gynseg jobs list&apos; lists the others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 has not failed. Only a failed job can be retried.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>job %1 is still working on model &apos;%2&apos;. Wait for it, or cancel it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jobs are running in the study. Wait for them, or cancel them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>jobs cancelled because they held these images: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>kept from a conflict</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>learned from %1 withdrawn patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>left out for lack of the sequence %1 (%2 in all): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines %1 and %2 give one patient two values of &apos;%3&apos;. Keep one, or match by case name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; does not overlap %2 (their centres are %3 mm apart). Check that it was drawn on this series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; falls between the voxels of %2. Check that it was drawn on this series.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has another frame of reference than %2. Check that it was drawn on this examination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has no spacing or position, so it cannot be placed on %2. Save it with the image&apos;s header.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; has the labels %2. Say which are tumour (--label).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask &apos;%1&apos; is %2 but %3 is %4. Check that it was drawn on this image.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask version %1 has lost or gained voxels.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mask version %1 is gone. Open the case again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mean ICC %1, mean r %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mirroring</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>missing sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>mix-up (α = %1)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>modality</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos;</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; gave no outline. Try again. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has been removed for good since, and stays out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has learned from every approved training mask. Approve more first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has learned from every test patient. Import other patients to score it on.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no earlier model here to be compared with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no out-of-fold predictions. Train it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; has no result %2. &apos;gynseg results&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; learned from patients who have withdrawn since: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; outlines what a reader marks, and predicts nothing by itself. Score it with &apos;gynseg assist simulate&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; takes no prompts. Train one with the recipe promptable.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; was replaced while it predicted. Predict again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>model &apos;%1&apos; was trained on whole frames, and takes no box. Use it without one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>moderate</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>ms a slice: median</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>n</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case has &apos;%1&apos; as its %2. Use some of: %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case has a field &apos;%1&apos;. &apos;gynseg cases&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case has both a mask (%1) and the sequence &apos;%2&apos;. &apos;gynseg cases&apos; lists what they have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case has ground truth to train on. Approve masks, or import a manifest with masks.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case has the field &apos;%1&apos;. &apos;gynseg cases&apos; lists the fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case has the imported field &apos;%1&apos;. &apos;gynseg cases&apos; lists the fields.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case with ground truth has the recipe&apos;s %1, so the inputs are %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no case with ground truth has the sequences %1. &apos;gynseg cases&apos; lists those they have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no cases of %1 are pictured. Frames are shown once their blanking is confirmed, and never during your own blinded read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column holds paths of image files. Add one for each sequence.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no examination on the PACS matches. Try the query with &apos;gynseg pacs find&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no feature has an ICC of at least %1. Choose a lower limit.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no frame of case %1 is read. Outline one, or say that no tumour is visible.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no image in &apos;%1&apos; can be read. Give DICOM, NIfTI, NRRD, PNG or JPEG.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no model makes suggestions. Train one, or choose one with &apos;gynseg assist suggest&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no reader is named. Name at least one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no row of &apos;%1&apos; could be measured; %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no scan sector was found in case %1. Blank it with rectangles alone.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no scored case has a field &apos;%1&apos;. Use one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no series has a description like &apos;%1&apos;. &apos;gynseg inspect&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no snapshot was taken: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no test case has ground truth to score against. Approve masks of test patients, or import some.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no value in its column &apos;%1&apos; is a case, pseudonym or record number of this study. Name the right column.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>noise</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these cases has a tumour that model &apos;%1&apos; has not learned from. Choose others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these cases has reads to settle. Assign some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these cases has such a mask. Approve, draw or predict some first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these cases has the sequence &apos;%1&apos;. &apos;gynseg cases&apos; lists those they have.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>none of these cases has the sequences %1 that model &apos;%2&apos; needs. Choose another model.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is marked. Give a box, or a click inside the tumour.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was exported; case %1 (1 of %2 skipped): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was imported; &apos;%1&apos; (1 of %2 skipped): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was merged; case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was sent; case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing was settled; case %1: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>number of slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>odd geometry</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>on new cases, all folds of the old model stand against one fold of the new.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>out of fold</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>own repeat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>p, Wilcoxon</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patient</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patient %1 is in the %2 set already, and cannot also be in the %3 set. Give all their cases one split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>patients who have withdrawn since, and stay out: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>paused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixel width over height</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>pixels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>poor</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>queued</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>radiomics agreement is left out: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reader %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reader %1, first approval</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reason</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>recipe &apos;%1&apos; is not a JSON object in UTF-8 (line %2: %3). Correct it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rejected</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>replaced</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>resampling would give this region more than 200 million voxels. Use a larger &apos;resampledPixelSpacing&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rotation by up to %1°</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>running</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sagittal</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>same image</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sbatch does not run on this machine. Train from one that can submit to the cluster.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>scaling</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>sequences</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>series %1 (%2 files) is left out, because %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>set</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shading</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shifted by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shifts</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>shrunk by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>slice distance</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some frames may show burned-in text, which must not reach a cluster. Confirm their blanking first (&apos;gynseg blanking&apos;).</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some of its %1 slice positions have more images than others, so a slice is missing or doubled. Export the whole series again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>some patients have several cases, so intervals resample patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>split by image; patient overlap unknown.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>status</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>stored data is damaged. Run &apos;gynseg verify&apos; on the study.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>study.sqlite is damaged: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>synthetic data: these figures say nothing about real patients.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>t-test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test cases left out because model &apos;%1&apos; has learned from their patient or image: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test cases left out because not every model can predict them: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>test cases left out for lack of ground truth: %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 cannot be computed without all diffusion images. Export them again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the %1 of case %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the &apos;base&apos; of recipe &apos;%1&apos; is not built in. Use one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the PACS at %1 refused or broke off %2. Ask its administrator to allow it for this AE title.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the STAPLE estimate from several reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the audit trail was altered at entry %1.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the backup lacks the identities, which only their owner can read.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the bin has no model &apos;%1&apos;. &apos;gynseg bin list&apos; lists what it has.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the box lies outside case %1, which has %2x%3 pixels. Give one inside it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the case was removed from the study meanwhile. Choose another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cluster ended the job without a result. See &apos;gynseg jobs log&apos;; retrying goes on from the last checkpoint.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the cohort has no column &apos;%1&apos;. Use one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the dates in &apos;%1&apos; could start with the day or the month (line %2), so they are kept as written. Write them as YYYY-MM-DD.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the device ran out of memory, even with the smallest batches. Lower the recipe&apos;s resolution or cacheGB.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoder of %1 started from scratch.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the encoder starts from scratch, for lack of the weights %1. Allow their download, or give a folder with them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the experiment has more than %1 models. Vary less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the feature %1 %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the feature class %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the ground truth reaches the outer %1% of the slices, where the model never predicts (%2 in all): %3</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the image type %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the last entries of the audit trail were removed.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the loss diverged at step %1. Lower the recipe&apos;s learning rates.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the majority of several reads</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the mask is empty</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the masks of %1 stay in the packet, which is for %2. Export and import them as files.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the masks of case %1 lie on its %2. Use &apos;gynseg mask import&apos; for this one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model finds nothing there. Mark another place.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model has no name. Give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model learned from boxes, and is scored here on whole frames.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model&apos;s weights do not fit its network at &apos;%1&apos;. Train the model again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the prediction does not fit case %1. Predict it again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the prediction was replaced meanwhile. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe has both &apos;steps&apos; and &apos;epochs&apos;. Set one of them to 0.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe has no loss. Give &apos;crossEntropyWeight&apos; or &apos;diceWeight&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe trains for no time. Give &apos;steps&apos; or &apos;epochs&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; has the wrong form. Write it like %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; is out of range. Give a number from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;%1&apos; is out of range. Give whole numbers from %2 to %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;pretrained&apos; is no name on Hugging Face. Write it like timm/resnet34.a1_in1k, or leave it empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;sequences&apos; has the wrong form. Write it like [&quot;T2&quot;, &quot;ADC&quot;].</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the recipe&apos;s &apos;widths&apos; and &apos;blocks&apos; do not match. Give both 1 to 8 numbers, one a level, or leave both empty.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region has one grey level; use a smaller bin width, unless it is flat</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region&apos;s intensities, from %1 to %2, would fall into %L3 grey levels. Use a bin width of about %4, or a bin count of 64.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the region&apos;s size or shape does not define them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the row names no %1. Fill it in.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the series hardly overlap, so they cannot be registered. Check that they are from one examination.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the settings leave too few voxels of the mask</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the split cannot be drawn again, because a model depends on it. Start another study for another split.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the split is frozen with other options. Repeat those to place new patients, or overwrite it before any training.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the split was changed by someone else meanwhile. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the state before is kept as &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has a case %1 with other images. Give this one another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has a model &apos;%1&apos; already. Choose another name, or overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has a structure &apos;%1&apos; already. Choose another name.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has an experiment &apos;%1&apos; already. Choose another name, or overwrite it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has another model &apos;%1&apos;. Delete that one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has case %1 under patient %2. Correct the patient, or rename the case.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has faults (%1). Restore it from a backup.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no %1 cases. Import some, split its patients, or select others.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no case &apos;%1&apos;. &apos;gynseg cases&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no experiment &apos;%1&apos;. &apos;gynseg experiment list&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no frames from &apos;%1&apos;. &apos;gynseg blanking list&apos; lists the scanners.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no grouping &apos;%1&apos;. Give it groups to make one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no job %1. &apos;gynseg jobs list&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no masks by &apos;%1&apos;. Use one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no model &apos;%1&apos;. Train it, or see &apos;gynseg model list&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no model to report on. Train one first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no patient &apos;%1&apos;. &apos;gynseg cases&apos; lists each case&apos;s patient.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no patients to split. Import cases first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no structure &apos;%1&apos;. It has %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no such case. Merge the packet into the study that made it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study has no view &apos;%1&apos;. &apos;gynseg cohort views&apos; lists them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the study&apos;s patient %1 has another record number. Give this patient another code.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the temporary folder has no room for its files. Unpack it elsewhere first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the test and validation shares leave nobody to train on. Lower them.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the test cases changed meanwhile. Try again.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the training of &apos;%1&apos; failed: %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the tumour keeps its name, since models learn it. Add another structure.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the view has no name. Give it one.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the worker stopped without a result, perhaps for lack of memory. See &apos;%1&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no files to import. Give a folder of images, or a manifest.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there are no weights at &apos;%1&apos;. Give timm&apos;s model.safetensors, or its folder.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no %1 &apos;%2&apos;. Use one of %3.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no OpenGL 3.2 here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no device &apos;%1&apos;. Use auto, cpu, cuda or cuda:N.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no feature &apos;%1&apos;. Give a name such as %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no format &apos;%1&apos;. Use one of %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no parameter file &apos;%1&apos;. Give the path of one, or a preset: %2.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no recipe &apos;%1&apos;. Use %2 or the path of a recipe file.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file or folder. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such file. Check the path.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to redo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is nothing to undo.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these models have no test case in common. Compare models with the same sequences.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these prompts come from the ground truth, so the scores are not those of automatic segmentation.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>these reads need at least two readers. Name more.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this job was made by a newer gynseg. Upgrade to run it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this machine has no device &apos;%1&apos;. Use auto or cpu; &apos;gynseg doctor&apos; tells why.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this needs %1 GB on the study&apos;s disk, which has %2 GB free. Make room.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this study outlines %1 T2. Start another study for another plane.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this worker finds no device &apos;%1&apos;. Use the device &apos;auto&apos; or &apos;cpu&apos;.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this worker has no network &apos;%1&apos;. Upgrade it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to confirm</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to settle</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training needs ground truth for at least %1 training patients, and the study has %2. Approve more masks, or use fewer folds.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>tumour size</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two corners, boxes from ground truth</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unassisted</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>unread</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>validation</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>version %1 is a prediction, which must not pass for a reader&apos;s mask. Restore another.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>whole frame</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>with a model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>without a query this would fetch the whole PACS. Give a record number, date or other key.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have a blinded read of it. Settle its reads first.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you have no permission to read it. Ask its owner for access.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you left it out.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>you may not change &apos;%1&apos;. Ask its owner to do this.</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::TrainingForm</name>
    <message>
        <source> min</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>%1 It was timed beside a running job, so expect less.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Batches</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Compare</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Download the ImageNet weights %1 from %2? They are fetched once, and nothing about your study is sent. Without them, the encoder starts from scratch and needs more cases and time.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Estimating the time…</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For all folds of a model together; the schedule fits itself to it. Set it to 0 to give a length instead.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inputs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New model</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Of the first weights and the order of slices</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the Slurm cluster</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model for all the inputs, and one for each of them</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model for each of the paper&apos;s networks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One model for each of these batch sizes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One network a fold; they predict together</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One task a fold; the cluster has to see the study&apos;s folder</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Options of sbatch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Repeat each model with this many seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the experiment %1, and those of its models that are trained again?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace the model %1 and its predictions?</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resources</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seeds</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start from scratch</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start the experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The name of the model or experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The paper&apos;s four</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The sequences that the network sees</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This and the conventional</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Together and each alone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trains in the background, and goes on if you close the window</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Where</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as long as it takes</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>as split</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>such as 11, 22, 44, 88, 176</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::TrainingPage</name>
    <message>
        <source>%1   ·   experiment</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approve some masks, then start training. Its loss curves appear here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Runs</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training runs</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::VersionList</name>
    <message>
        <source>%1%2
%3, %4 voxels</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Approving keeps a version here.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From the older (orange) to the newer (blue): %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From this version (dashed) to your mask: %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Imported by %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Make this version your mask; that can be undone</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Restore</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one or two to compare.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one to see it against your mask, or two against each other</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Versions</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::ViewMenu</name>
    <message>
        <source>Add a series</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sequence&apos;s window and level</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fainter masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fill masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fit to the view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fusion opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout, further series, and how masks look</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mask opacity</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Maximise or restore a view</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outline masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reference lines</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset windows</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right-drag or Ctrl+wheel zooms; middle-drag or Shift+drag pans</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sequences side by side</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stronger masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The one under the pointer; a double click does it too</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Three planes and 3-D</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Two sequences fused</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>View</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Viewer</name>
    <message>
        <source>%1. %2</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Apply</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Close the outline, or take the preview</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crosshair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to measure; Esc removes the rulers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag to set window and level; Ctrl+drag fits them to a region</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop the outline or the preview; else the rulers and the crosshair</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next b-value or phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous b-value or phase</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous sequence</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous slice</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Ruler</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Takes every view to one point; Shift+move does it with any tool</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Window</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::WelcomePage</name>
    <message>
        <source>For research only. Not a medical device.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open this study</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Or drop a study here, or the images to start one with.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Recent studies</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tumour segmentation studies, from scanner files to scores</source>
        <translation type="unfinished"></translation>
    </message>
</context>
<context>
    <name>gynseg::Workspace</name>
    <message>
        <source>%1 page</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Agreement</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Audit a model, and write the report</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cases</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cohort</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Filter, check and assign the cases, and follow the readers</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import, view, draw and approve</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Radiomics features of two sources of masks</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading as %1</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Synthetic demo data: no real patients</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This case is excluded. Include it to open it.</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train (running)</source>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model and follow its progress</source>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
