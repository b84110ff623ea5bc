<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="zh_CN" sourcelanguage="en">
<context>
    <name>lprgui</name>
    <message>
        <source>the engines are deep and classic</source>
        <extracomment>engines/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only the classic engine takes a trained classifier</source>
        <extracomment>engines/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this model knows none of the characters that plates carry</source>
        <extracomment>engines/classic/answers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It holds no row of plate characters.</source>
        <extracomment>engines/classic/judge.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this model file is missing or damaged; install lprgui again</source>
        <extracomment>engines/deep/network.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lprgui could not start.</source>
        <extracomment>gui/app.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To read photos without a window, use: lprgui read PATH</source>
        <extracomment>gui/display.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no display. Start it from a desktop, or connect with `ssh -X`.</source>
        <extracomment>gui/display.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the display {display} does not answer. Check the DISPLAY variable.</source>
        <extracomment>gui/display.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the window needs a system library that cannot be loaded ({error}).</source>
        <extracomment>gui/display.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On Debian or Ubuntu, install it with: {command}</source>
        <extracomment>gui/display.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Something went wrong inside lprgui. Your work is kept, and you can go on.</source>
        <extracomment>gui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The details are in {path}</source>
        <extracomment>gui/faults.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keyboard shortcuts</source>
        <extracomment>gui/help.py, gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reads Chinese licence plates, and shows how it is done. Photos and numbers stay on this computer.</source>
        <extracomment>gui/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About lprgui</source>
        <extracomment>gui/help.py, gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Free software under the MIT licence. It uses Qt {version}, under the LGPL.</source>
        <extracomment>gui/help.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Excel workbook with plate pictures (*.xlsx)</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>CSV (*.csv)</source>
        <extracomment>gui/history/exporting.py, gui/history/lists_panel.py, gui/training/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>JSON Lines (*.jsonl)</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the numbers</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting…</source>
        <extracomment>gui/history/exporting.py, gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel</source>
        <extracomment>gui/history/exporting.py, gui/label/errands.py, gui/widgets/text.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Folder for the copies</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records saved in {name}: {count:,}</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copies saved in {name}: {count:,}</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} exists already. Replace it?</source>
        <extracomment>gui/widgets/dialogs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos that need your attention: {count:,}</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace</source>
        <extracomment>gui/widgets/dialogs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no plate was found to blank: check the copy</source>
        <extracomment>gui/history/exporting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rendered and public plates</source>
        <extracomment>engines/classic/__main__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is part of a longer line of text.</source>
        <extracomment>engines/classic/judge.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It lies on a candidate that was already read.</source>
        <extracomment>engines/classic/judge.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It was too unlikely to be worth reading.</source>
        <extracomment>engines/classic/judge.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix</source>
        <extracomment>gui/evaluate/matrix.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{truth} read as {answer}: {count:,}</source>
        <extracomment>gui/evaluate/matrix.py, gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only classes with mistakes</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All mistakes</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open in the Label tab</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No mistakes</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows are true labels, columns are answers. Click a cell for its samples.</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only samples from a folder of your own can be relabelled</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confusion matrix: {model}</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mistakes, surest first: {count:,}</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples of {label}: {count:,}</source>
        <extracomment>gui/evaluate/mistakes.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy on damaged samples</source>
        <extracomment>gui/evaluate/robustness.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy weights each class by its frequency. The class mean counts all classes alike.</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each model that you train comes here, to show where it fails and how it compares with others.</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{samples:,} samples in {classes} classes.</source>
        <extracomment>gui/evaluate/tab.py, gui/training/recipe_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open models…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add the built-in models</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train a model</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove from the table</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score again</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Built-in models</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Remove</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the table of models…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the accuracy of each class…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the confusion matrix…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the accuracy on damaged samples…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No models to compare yet</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open models</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This model learnt from these very samples, so its score flatters it.</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Models</source>
        <extracomment>gui/evaluate/tab.py, gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Score on</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading the samples</source>
        <extracomment>gui/evaluate/tab.py, gui/training/recipe_form.py, gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scoring…</source>
        <extracomment>gui/evaluate/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained on</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class mean</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy of each class</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training</source>
        <extracomment>gui/evaluate/tables.py, gui/training/curve.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters/s</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training seconds</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters per second</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{seconds:,.2f} s</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often read as {label}</source>
        <extracomment>gui/evaluate/tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Note</source>
        <extracomment>gui/history/list_model.py, gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Number</source>
        <extracomment>gui/history/list_model.py, gui/history/model.py, gui/history/search_bar.py, gui/label/number_field.py, gui/workbench/number_editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new list, or choose one to add to:</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep a list such as residents, and see at once when a plate is on it.</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tables (*.csv *.xlsx *.tsv *.txt)</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the list as CSV…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the list…</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers on the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>List</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add to the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import a list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No lists yet</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The list&apos;s name:</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete</source>
        <extracomment>gui/history/lists_panel.py, gui/history/upkeep.py, gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take off</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers saved in {name}: {count:,}</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find or add</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Lists</source>
        <extracomment>gui/history/lists_panel.py, gui/history/model.py, gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rename the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers selected: {count:,}. Take them off the list?</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Numbers imported: {count:,}.</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New list</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the list “{name}” and all its numbers?</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows left out: {count:,}. The first is {row}</source>
        <extracomment>gui/history/lists_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Time</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>State</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confidence</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour</source>
        <extracomment>gui/history/model.py, gui/label/plate_panel.py, gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kind</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Source</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near {name}</source>
        <extracomment>gui/history/model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine read {number}.</source>
        <extracomment>gui/history/model.py, gui/history/preview.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No photo</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record selected</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select one to see its vehicle.</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In view for {seconds:,.1f} s.</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It could also be {number}.</source>
        <extracomment>gui/history/preview.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any part of a number: ? is one character, * is several</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Near matches too</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forgive look-alikes such as 0 and D, or 8 and B, and one other character.</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Today</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 7 days</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last 30 days</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Between…</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any time</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any kind</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Any state</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On a list or not</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First day</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last day</source>
        <extracomment>gui/history/search_bar.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open photos or a video in the Workbench. Every plate that is read is kept here, on this computer.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try fewer characters, near matches or a longer time.</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show in the Workbench</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct the number</source>
        <extracomment>gui/history/tab.py, gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm the number</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copy the number</source>
        <extracomment>gui/history/tab.py, gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send to the Label tab</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Find</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show all records</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Undo</source>
        <extracomment>gui/history/tab.py, gui/label/tab.py, gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Redo</source>
        <extracomment>gui/history/tab.py, gui/label/tab.py, gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Set the expiry…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the whole history…</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing has been read yet</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No record matches</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export</source>
        <extracomment>gui/evaluate/tab.py, gui/history/tab.py, gui/label/errands.py, gui/label/tab.py, gui/stages/panel.py, gui/training/exports.py, gui/workbench/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records: {found:,}, of which {selected:,} selected</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records: {found:,}</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the numbers…</source>
        <extracomment>gui/history/tab.py, gui/workbench/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save copies with the plates outlined…</source>
        <extracomment>gui/history/tab.py, gui/workbench/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save copies with the plates blanked out…</source>
        <extracomment>gui/history/tab.py, gui/workbench/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records deleted: {count:,}</source>
        <extracomment>gui/history/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Records selected: {count:,}. Delete them for good? The photos themselves stay.</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days to keep each record, or 0 for ever.
Older records are deleted for good, starting now.</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept for ever</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete the whole history for good? Photos and lists stay.</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delete all</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Expiry</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deleting for good…</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Days kept: {days:,}</source>
        <extracomment>gui/history/upkeep.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a character</source>
        <extracomment>gui/label/characters_page.py, gui/label/filters.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters are pinyin</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least certain first</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm plates and cut them, or draw a box around a character, on the Plates page.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next sample</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous sample</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop typing pinyin</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Renew this view</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>For a province, press / and its pinyin initial.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No characters yet</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing in this view</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose another on the left.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese character by pinyin</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done:,} of {total:,} labelled</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model has seen {share:.0%}</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates do not use “{character}”.</source>
        <extracomment>gui/label/characters_page.py, plates/rules.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window changed the labels of {names}.</source>
        <extracomment>gui/label/editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import labels</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Importing labels…</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Name a new folder</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cutting plates…</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no confirmed plate left to cut.</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the rest</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exported to {path}</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Done, with remarks ({count:,}). The first: {first}</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels were imported. Pictures: {count:,}.</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The characters are on the Characters page. Photos cut: {count:,}.</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show</source>
        <extracomment>gui/label/filters.py, gui/workbench/live.py, gui/workbench/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples</source>
        <extracomment>gui/evaluate/mistakes.py, gui/evaluate/sample_list.py, gui/label/grid.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the label.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Normalised</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggestion</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label</source>
        <extracomment>gui/label/inspector.py, gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another sample has the very same pixels.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} samples selected</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every sample has a label.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This picture cannot be read: {cause}.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model sees {label} ({share:.0%}). Enter takes that, and Space keeps yours.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model sees {label} ({share:.0%}).</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enter accepts {label} ({share:.0%} sure), or type the label.</source>
        <extracomment>gui/label/inspector.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the pinyin initial: W for 皖, J for 京.</source>
        <extracomment>gui/label/keys.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a character</source>
        <extracomment>gui/label/number_field.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Use these labels</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels from file names</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the side on which each row shows its own digit.</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not possible: {cause}.</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keys: {keys}</source>
        <extracomment>gui/label/palette.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos</source>
        <extracomment>gui/label/photo_list.py, gui/workbench/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not confirmed</source>
        <extracomment>gui/label/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no plate</source>
        <extracomment>gui/label/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>rows not given</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>one row</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two rows</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rows</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>colour not given</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the character.</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the number, with / before a pinyin initial. Leave it empty if unreadable.</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This fits the rules: {kind}.</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm and go on</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Draw single characters</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not confirmed yet. Drag the corners, or type to fix the number, then press Enter.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next photo</source>
        <extracomment>gui/label/plates_page.py, gui/stages/panel.py, gui/workbench/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous photo</source>
        <extracomment>gui/label/plates_page.py, gui/stages/panel.py, gui/workbench/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edit the number</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select the next outline</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for plates…</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box around one character, then type it.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate. Drag a box around one, or confirm that there is none.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed and saved.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done:,} of {total:,} confirmed</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dismiss</source>
        <extracomment>gui/label/remarks.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Some labels are not saved ({error}). To keep them, cancel and choose “Save labels elsewhere”.</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of cut characters or of photos, or drop one here. The pictures are never changed.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Discard them</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open folder…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open label file…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Import…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels from file names…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save labels elsewhere…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try saving again</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Train on this set</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Switch between plates and characters</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your edits are kept here, but are not saved. {error}</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters</source>
        <extracomment>gui/label/tab.py, gui/stages/strip.py, gui/training/set_chooser.py, jobs/stages/pictures/classifying.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names like 00.bmp may hold the labels already.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Opening…</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label your own samples</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training reads the saved labels, so save them elsewhere first.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder of characters or photos</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a label file</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save labels elsewhere</source>
        <extracomment>gui/label/opener.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a hidden file cannot be labelled</source>
        <extracomment>gui/label/reviews.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a box around the plate, then drag each corner onto the plate&apos;s own. From the keyboard, Space picks a corner and the arrow keys move it. Press Esc, or go to the next stage, when you are done.</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Previous stage</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next stage</source>
        <extracomment>gui/stages/board.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>How a licence plate is read</source>
        <extracomment>gui/stages/board.py, jobs/stages/export.py, jobs/stages/pages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Method</source>
        <extracomment>gui/stages/controls.py, gui/training/recipe_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By hand</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Colour and edges</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edges</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light on dark</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark on light</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Count changes</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fixed positions</source>
        <extracomment>gui/stages/controls.py, imaging/segment.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Leave as it is</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Character</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classify the skeleton</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Noise</source>
        <extracomment>gui/stages/controls.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Blur</source>
        <extracomment>gui/stages/controls.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slant</source>
        <extracomment>gui/stages/controls.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Darkness</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Otsu (global)</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sauvola (local)</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings</source>
        <extracomment>gui/stages/controls.py, gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage the plate</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Correct tilt and shear</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Threshold</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sauvola&apos;s window</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sauvola&apos;s k</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes in text</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rounds</source>
        <extracomment>gui/stages/controls.py, learning/svm.py, learning/template.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a handout</source>
        <extracomment>gui/stages/exporter.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Exporting the stages…</source>
        <extracomment>gui/stages/exporter.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the stages as pictures</source>
        <extracomment>gui/stages/exporter.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved the stages to {path}</source>
        <extracomment>gui/stages/exporter.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a photo to see the stages of reading its plate.</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the stages large</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Present</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mark the corners</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add my own model…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reset the stages</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export as pictures…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export a handout…</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate was found. The stages show why.</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add my own model</source>
        <extracomment>gui/stages/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click to see this stage large, with its settings</source>
        <extracomment>gui/stages/strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Straightened plate</source>
        <extracomment>gui/stages/strip.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binarised</source>
        <extracomment>gui/stages/strip.py, jobs/stages/pictures/classifying.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skeleton</source>
        <extracomment>gui/stages/strip.py, jobs/stages/catalogue.py, jobs/stages/pictures/classifying.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Workbench</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate</source>
        <extracomment>gui/tabs.py, gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>History</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Stages</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Train</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Label</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Evaluate</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hi&amp;story</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photo</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom in</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Zoom out</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Whole photo</source>
        <extracomment>gui/widgets/photo_view.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;File</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;View</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>As the system</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Theme</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Language / 语言</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>&amp;Reading</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>R&amp;eview</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finishing the work in hand…</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Quit</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Light</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Dark</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full screen</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Going on with the photos that were being read last time.</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>You can go on, but what is read now will not be kept.</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Other candidates</source>
        <extracomment>gui/workbench/alternatives.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The classic methods read</source>
        <extracomment>gui/workbench/alternatives.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause reading</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cancel reading</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading is finished. To review: {marked:,}. Bad files: {failed:,}.</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Looking for photos…</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading…</source>
        <extracomment>gui/workbench/batch_panel.py, gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on reading</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paused</source>
        <extracomment>gui/training/status.py, gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>About {time} left</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{done:,} of {total:,} read</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are no photos or videos in {name}.</source>
        <extracomment>gui/workbench/batch_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep engine</source>
        <extracomment>gui/workbench/engine_menu.py, jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic engine</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Engine</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Deep: the most accurate</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic: the chain of stages</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classic, with my own classifiers…</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Trained classifiers ({patterns})</source>
        <extracomment>gui/training/saving.py, gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose classifiers</source>
        <extracomment>gui/workbench/engine_menu.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample photo</source>
        <extracomment>gui/workbench/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} is on the list “{name}”.</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{number} is near {listed} on the list “{name}”, but not the same.</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watching {folder}: each new photo is read as it arrives.</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop watching</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the latest list match</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Reading from {camera}</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pick a Chinese character</source>
        <extracomment>gui/workbench/number_editor.py, gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type the number</source>
        <extracomment>gui/workbench/number_editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Type 0 for this computer&apos;s camera, or an address such as rtsp://user:password@camera/stream</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open photos or videos…</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open photos</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a folder…</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open folder</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paste a picture</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Watch a folder…</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a camera…</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All files (*)</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connect a camera</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the pasted picture could not be saved</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose the folder in which new photos arrive</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is no picture to paste. Copy a picture, or its file, first.</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Photos and videos ({patterns})</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pasted at {time}</source>
        <extracomment>gui/workbench/openers.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No photo fits this choice. Choose All above to see the rest.</source>
        <extracomment>gui/workbench/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All ({count:,})</source>
        <extracomment>gui/workbench/photo_model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>To review ({count:,})</source>
        <extracomment>gui/workbench/photo_model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On or near a list ({count:,})</source>
        <extracomment>gui/workbench/photo_model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate ({count:,})</source>
        <extracomment>gui/workbench/photo_model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Bad files ({count:,})</source>
        <extracomment>gui/workbench/photo_model.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop photos, folders or videos here, or paste a picture.</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This cannot be read</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open a photo of a vehicle</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Enlarge the plate</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name} (only the plate&apos;s picture is kept)</source>
        <extracomment>gui/workbench/photo_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unreadable plate</source>
        <extracomment>gui/workbench/photo_row.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Camera</source>
        <extracomment>gui/workbench/photo_row.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read yet</source>
        <extracomment>gui/workbench/photo_row.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Video</source>
        <extracomment>gui/workbench/photo_row.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate</source>
        <extracomment>gui/workbench/photo_row.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Play the video</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop the camera</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause the video</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it has been deleted from the history</source>
        <extracomment>gui/workbench/reader.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next plate in this photo</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate found</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try a closer or sharper photo, or the other engine in the Reading menu.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirmed.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate in view</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each vehicle that passes is added to the list.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No number yet</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open or select a photo, and its number shows here.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the list “{name}”. {note}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Near {number} on the list “{name}”, but not the same.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate {index} of {count}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corrected. The engine read {number}.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a plate. The engine read {number}.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Copied {number}</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review the next marked plate</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Confirm</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not a plate</source>
        <extracomment>gui/history/tab.py, gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop reviewing</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Send checked plates to the Label tab</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate is left to review.</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First confirm or correct a plate in one of your photos.</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Review {count:,} marked</source>
        <extracomment>gui/workbench/review.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clear the list</source>
        <extracomment>gui/workbench/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is empty</source>
        <extracomment>imaging/load.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{width} × {height} is over the limit of {limit:,} pixels</source>
        <extracomment>imaging/load.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a JPEG, PNG, BMP, TIFF, WebP or HEIC picture</source>
        <extracomment>imaging/load.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file is over the limit of {limit:,} bytes</source>
        <extracomment>imaging/load.py, samples/journal.py, samples/jsonl.py, tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the picture is damaged ({detail})</source>
        <extracomment>imaging/load.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It is not the shape of a plate.</source>
        <extracomment>imaging/locate.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>It has too few vertical edges.</source>
        <extracomment>imaging/locate.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Projection</source>
        <extracomment>imaging/segment.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Layout template</source>
        <extracomment>imaging/segment.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clustering</source>
        <extracomment>imaging/segment.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading failed ({detail})</source>
        <extracomment>jobs/batch.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>give a camera&apos;s number, such as 0, or an address that starts with rtsp://</source>
        <extracomment>jobs/cameras.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only photos can be copied</source>
        <extracomment>jobs/copies.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Counted as misread, since the model never learnt their labels ({count}): {names}</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the noise, in grey levels</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Spread of the blur, in % of the height</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slant, in degrees</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Class</source>
        <extracomment>gui/evaluate/tables.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Right</source>
        <extracomment>gui/evaluate/tables.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accuracy</source>
        <extracomment>gui/evaluate/tables.py, jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most often mistaken for</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>True label</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Level</source>
        <extracomment>jobs/evaluation.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder holds no pictures</source>
        <extracomment>jobs/labelling/opening.py, samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its plate has no corners</source>
        <extracomment>jobs/labelling/plates.py, samples/exports/plates.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Unlabelled</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Model disagrees</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Duplicates</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Locate</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A plate is a patch of blue, yellow or green that is crowded with upright edges. Regions with either sign become candidates, and one that has a plate&apos;s shape and characters is cut out and straightened. The BP network paper starts after this step, from a plate that is already located.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Binarise</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Clean</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The frame and the rivets are white too, and would stick to the characters. A row through the text changes between black and white many times, and a row through the frame does not, so quiet rows are blanked. The BP network paper blanks fixed positions, which needs an exactly cut plate.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each round peels one layer of pixels off the strokes, but never breaks one. Bold and light print then end as the same thin line. The BP network paper runs six rounds, and counts its features on the result.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Segment</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Features</source>
        <extracomment>jobs/stages/catalogue.py, learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A classifier sees numbers, so each character is centred, scaled and measured. The BP network paper counts white pixels in 8 zones, along 4 lines and in all, and the RBF and genetic papers take a grid of pixels. The grey-wolf SVM paper takes HOG: the directions of the edges in each small cell.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classify</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners marked by hand</source>
        <extracomment>jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners from the deep engine</source>
        <extracomment>jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners from the classic engine</source>
        <extracomment>jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Corners from this search</source>
        <extracomment>jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Your model</source>
        <extracomment>jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>These seven stages take one photo to its number. They follow four papers, each named here for its classifier: a BP network, an RBF network, a network bred by a genetic algorithm, and an SVM tuned by grey-wolf search.</source>
        <extracomment>jobs/stages/pages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No plate was found</source>
        <extracomment>jobs/stages/pages.py, jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing read</source>
        <extracomment>jobs/stages/pictures/parts.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red differs from {text}</source>
        <extracomment>jobs/stages/pictures/classifying.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: one character</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOG (SVM)</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No characters were cut out. Try another segmenter.</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen points (BP)</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 × 16 grid (RBF)</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32 × 16 grid (genetic)</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: {count} numbers</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every candidate was rejected. Mark the four corners to go on.</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plate colours</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Upright edges</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing here has a plate&apos;s colour or its dense upright edges. Mark the four corners to go on.</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>This search found another plate, but not the selected one. Mark the four corners to go on.</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: the straightened plate</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In grey: the characters are light</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>In grey, inverted: the characters were dark</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels of each grey level. Threshold, set by hand: {level}</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>0: ground</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>255: characters</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round by round: red pixels have just been peeled off</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: the straightened plate</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: white on black</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels of each grey level. Otsu&apos;s threshold: {level}</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels of each grey level. Sauvola&apos;s thresholds, on average: {level}</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: the binarised plate</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: without frame and rivets</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Removed, in red: {count} pixels</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: the cleaned plate</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: the skeleton, over the strokes it came from</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Changes between black and white in each row</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: the cleaned plate, with the cuts</source>
        <extracomment>jobs/stages/pictures/segmenting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output: {count} of {expected} characters</source>
        <extracomment>jobs/stages/pictures/segmenting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>every sample is labelled {label}, and training needs at least two different labels</source>
        <extracomment>jobs/training/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits, 00.bmp to 89.bmp</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full alphabet</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits, for testing</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Full alphabet, for testing</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>All characters</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Chinese characters</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Letters and digits</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has no samples of the kind “{kind}”</source>
        <extracomment>jobs/training/sets.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a video that can be played</source>
        <extracomment>jobs/video.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No picture from {camera}. Trying again; check its address, user name and password.</source>
        <extracomment>jobs/video.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the video has no frame at {seconds:.1f} s</source>
        <extracomment>jobs/video.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Connecting to {camera}…</source>
        <extracomment>jobs/video.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no such folder</source>
        <extracomment>jobs/watch.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder has gone</source>
        <extracomment>jobs/watch.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Scaled conjugate gradient</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient descent with momentum</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mini-batch descent</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One for each class</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>One, rounded to a class number</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>BP network</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epoch</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First hidden layer</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Second hidden layer (0 for none)</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Outputs</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Optimiser</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error goal</source>
        <extracomment>learning/bp.py, learning/genetic.py, learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate of gradient descent</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Momentum of gradient descent</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Weight decay</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preparing the samples</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Distorted copies top each class up to</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most samples per class (0 for all)</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share held out for validation</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the step with the lowest validation error</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Seed</source>
        <extracomment>gui/training/recipe_form.py, learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training needs from 2 to {limit} different labels, and there are {count}</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the samples</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>training diverged; try a lower learning rate</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evolution</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Gradient steps</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic network</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generation</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hidden neurons</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Population</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Generations</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First weights within ±</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Crossover probability</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First mutation rate</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Last mutation rate</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Samples scored per generation (0 for all)</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs of gradient steps to finish</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the population is over the limit of {limit:,} genes; make it or the network smaller</source>
        <extracomment>learning/genetic.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen points</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen points of the skeleton</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixel count of the skeleton</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7 × 5 pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>16 × 16 pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>32 × 16 pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>HOG</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed HOG</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fitting all the samples</source>
        <extracomment>learning/machines.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Tuned</source>
        <extracomment>learning/methods.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Paper</source>
        <extracomment>learning/methods.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>7 × 5 demo</source>
        <extracomment>learning/methods.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this method&apos;s presets are {names}</source>
        <extracomment>learning/methods.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model is over the limit of {limit:,} bytes</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an lprgui model file, or a damaged one</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an lprgui model file</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer lprgui made this model; update lprgui to open it</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the model file is damaged ({detail})</source>
        <extracomment>learning/model_file.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finding the centres</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Least squares</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Delta rule</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>RBF network</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Step</source>
        <extracomment>gui/training/panel.py, gui/training/run.py, learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all in sight</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Accept all in sight (Shift+Enter)</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Fix its cut on the photo</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Order</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next order</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nothing so far</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model is still going through the samples.</source>
        <extracomment>gui/label/characters_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another window changed {names} first, so your last step was not made.</source>
        <extracomment>gui/label/editor.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The file has other labels for {names} (pictures: {count:,}).</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Replace them</source>
        <extracomment>gui/label/errands.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Neither</source>
        <extracomment>gui/label/numbering_dialog.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>edited, not confirmed</source>
        <extracomment>gui/label/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Another reading by the engine. F7 takes the first.</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine is unsure of {characters}.</source>
        <extracomment>gui/label/plate_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the corners to the plate&apos;s edge</source>
        <extracomment>gui/label/plate_views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag a cut, or one of its corners</source>
        <extracomment>gui/label/plate_views.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cut into characters</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Next photo to confirm</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop typing, and keep the old number</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Take the engine&apos;s other reading</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Go on</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Only the number is known. Drag a box around its plate.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Every photo is confirmed and saved. Cut the plates, or export them.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check the next plate</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The engine also sees {number}. Add takes it.</source>
        <extracomment>gui/label/plates_page.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>only a photo in a folder of your own can be labelled</source>
        <extracomment>gui/label/reviews.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Suggest with my last model</source>
        <extracomment>gui/label/suggester.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training needs characters. Confirm some plates, then cut them into characters.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as cut characters</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Open as photos</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There will be no suggestions. {error}</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The reviewed plates are now labels of {name}.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Label some samples first.</source>
        <extracomment>gui/label/tab.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Automatic</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep the first corners</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shade of the characters</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Try this: {experiment}</source>
        <extracomment>gui/stages/controls.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labels are kept beside their photos, so save this picture as a file first.</source>
        <extracomment>gui/tabs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Error curve</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shaded: {stage}</source>
        <extracomment>gui/training/curve.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>PNG picture (*.png)</source>
        <extracomment>gui/training/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>SVG drawing (*.svg)</source>
        <extracomment>gui/training/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Saved {path}</source>
        <extracomment>gui/training/exports.py, gui/training/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population&apos;s best and mean error in each generation, and the falling mutation rate</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>First-layer weights</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The population&apos;s error</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Inside the method</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A picture for each neuron</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A column for each neuron, and a row for each input</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Positive</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Negative</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation rate {share:.2f} %</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search: C across, γ up</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Shown as it learns</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best: C {c:.3g}, γ {gamma:.3g}</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There is one: {weight:.3f}</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{count:,} in all</source>
        <extracomment>gui/training/insights.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Start</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pause</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stop</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Settings and large view</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep earlier runs on the curve</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Slow enough to watch</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Evaluate the model</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Keep runs</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save…</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>More</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Resume</source>
        <extracomment>gui/training/panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Preset</source>
        <extracomment>gui/training/recipe_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The same seed gives the same model</source>
        <extracomment>gui/training/recipe_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back to the preset</source>
        <extracomment>gui/training/recipe_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate, read by this model</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Marked against the number above. The bar is the confidence, and a dash means “not taught”.</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Select a photo with a plate</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read as the model learns</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each character&apos;s likeliest class</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of {count} right, {unknown} not taught</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{right} of {count} right</source>
        <extracomment>gui/training/rereading.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model…</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Read plates with this model</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Export the curve…</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Save the model</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The model could not be kept ({error}). Save it yourself.</source>
        <extracomment>gui/training/results.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Edited</source>
        <extracomment>gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training error</source>
        <extracomment>gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Validation error</source>
        <extracomment>gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Best error</source>
        <extracomment>gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean error</source>
        <extracomment>gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mutation rate</source>
        <extracomment>gui/training/run.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of samples…</source>
        <extracomment>gui/training/set_chooser.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sample set</source>
        <extracomment>gui/training/set_chooser.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a folder of samples</source>
        <extracomment>gui/training/set_chooser.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{name}, in ten blocks</source>
        <extracomment>gui/training/set_chooser.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>From {low:g} to {high:g}</source>
        <extracomment>gui/training/settings_form.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Choose a method and press Start.</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training could not go on.</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped before the first step.</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{step_name} {step:,} of {most:,}</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Stopped, best kept</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Training error {error:.3g}</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{share:.1f} % right on {count:,} held-out samples</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Goal reached</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Finished</source>
        <extracomment>gui/training/status.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the sample photo</source>
        <extracomment>gui/window.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Not read yet: {count:,}. Export only what has been read?</source>
        <extracomment>gui/workbench/exports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the stages</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Show the training panel</source>
        <extracomment>gui/workbench/lessons.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The watch has stopped. {cause}</source>
        <extracomment>gui/workbench/live.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drop photos, folders or videos anywhere in the window.</source>
        <extracomment>gui/workbench/photo_list.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>On the list “{name}”</source>
        <extracomment>gui/workbench/photo_row.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Position in the video</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Back five seconds</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Forward five seconds</source>
        <extracomment>gui/workbench/player.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Check it: press Enter, or type over it.</source>
        <extracomment>gui/workbench/reading_panel.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>reading it crashed, or ran out of memory</source>
        <extracomment>jobs/batch.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has been moved or deleted</source>
        <extracomment>jobs/evidence.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file has changed since it was read</source>
        <extracomment>jobs/evidence.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>By file name</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grouped by character</source>
        <extracomment>jobs/labelling/worklist.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search by colour alone, then by edges alone. What else looks like a plate?</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Pixels lighter than a threshold become character, and the rest become ground. The BP network paper uses Otsu&apos;s threshold, one for the whole plate. Sauvola&apos;s follows the local light, and so survives shadows.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the red line. Then add darkness, and compare the two methods.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Drag the red line to the left until the rivets count as text. What happens to the readings?</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a character and go through the rounds. Then add noise, and watch it grow into branches.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The plate is cut into characters. The BP network paper cuts at the standard&apos;s fixed positions, and describes three other ways: cut at the projection&apos;s valleys, slide the whole layout to its best fit, or gather connected pieces around the expected centres.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click a method to use it. Then add slant until the valleys fill. Which method fails first?</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Click two characters that look alike. Which of the numbers tell them apart?</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Each paper&apos;s classifier scores every character that the position allows, and its best three answers are shown. The deep engine skips stages 2 to 6 and reads the whole plate at once.</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Add blur or noise, a little at a time. Which method breaks first, and on which character?</source>
        <extracomment>jobs/stages/catalogue.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Yours + built-in</source>
        <extracomment>jobs/stages/lesson.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Damage added: noise {noise:.0%}, blur {blur:.0%}, slant {slant:.0%}, darkness {darkness:.0%}.</source>
        <extracomment>jobs/stages/pages.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The number is not certain</source>
        <extracomment>jobs/stages/pictures/classifying.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Below are the papers&apos; features. The built-in classifiers are tuned, and take these: {names}.</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>8 zones, 2 rows, 2 columns and the total</source>
        <extracomment>jobs/stages/pictures/features.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Input: the photo</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rejected: {count}</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Kept: {count}</source>
        <extracomment>jobs/stages/pictures/locating.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Red line: a row through 7 characters has {count} or more</source>
        <extracomment>jobs/stages/pictures/preparing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Left: the projection, white pixels in each column. Its valleys are the gaps between characters.</source>
        <extracomment>jobs/stages/pictures/segmenting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Sauvola&apos;s method here keeps grey edges, which saves faint strokes.</source>
        <extracomment>jobs/stages/pictures/segmenting.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Mean squared error</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Cross-entropy</source>
        <extracomment>learning/bp.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share of the copies that are worn as well as leaning</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Share misread</source>
        <extracomment>learning/classifier.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Squared error</source>
        <extracomment>learning/genetic.py, learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Thirteen points, as shares of the ink</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Signed HOG and pixels</source>
        <extracomment>learning/inputs.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>New centre beyond (share of the usual distance)</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most centres</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Winner&apos;s rate</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Rival&apos;s penalty</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Nearest samples that set a width</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Widths multiplied by</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Output weights</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Epochs of the delta rule</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Learning rate of the delta rule</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Centres</source>
        <extracomment>learning/rbf.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be a whole number from {low} to {high}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be from {low} to {high}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be true or false</source>
        <extracomment>learning/settings.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>must be one of {choices}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this method&apos;s settings are {names}</source>
        <extracomment>learning/settings.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Searching for C and γ</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Improved grey wolves (IGWO)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey wolves (GWO)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Particle swarm (PSO)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Genetic algorithm (GA)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No search</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Grey-wolf SVM</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Round</source>
        <extracomment>learning/svm.py, learning/template.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Principal components (0 for all features)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Wolves, particles or individuals</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Most samples that a candidate is fitted to</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Search the logarithms of C and γ</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>C without a search</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>γ without a search (0 to suit the samples)</source>
        <extracomment>learning/svm.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Averaging the templates</source>
        <extracomment>learning/template.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Template matching</source>
        <extracomment>learning/template.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates per class</source>
        <extracomment>learning/template.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Templates</source>
        <extracomment>learning/template.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>blue</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>yellow</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>green</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>white</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>black</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>small vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>large vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>motorcycle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>learner</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>trailer</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>new-energy vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>large new-energy vehicle</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>police</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Hong Kong</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Macau</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>embassy</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>consulate</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>foreign-owned</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>armed police</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>military</source>
        <extracomment>plates/kinds.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>No known kind of plate has a number like this.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A green plate has 8 characters.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A serial has the digit 0, never the letter O.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A number has 7 or 8 characters, and this has {count}.</source>
        <extracomment>plates/rules.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this database is not a history of plates</source>
        <extracomment>records/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this history comes from a newer version of lprgui</source>
        <extracomment>records/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the history cannot be used ({detail})</source>
        <extracomment>records/database.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in .xlsx, .csv or .jsonl</source>
        <extracomment>records/export.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the set has plates but no characters, so cut the plates first: in the Label tab, or with convert --cut</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>There are too few different plates to set any aside for validation.</source>
        <extracomment>samples/exports/plates.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>XLSX is limited to {limit:,} records: export fewer, or use CSV</source>
        <extracomment>records/export.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no column holds whole plate numbers, such as 京N3K579, in UTF-8 or GBK</source>
        <extracomment>records/list_import.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the Chinese characters were lost when this file was saved: save it as XLSX or “CSV UTF-8”</source>
        <extracomment>records/list_import.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: “{text}” is not a whole plate number</source>
        <extracomment>records/list_import.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>there is no list of this name</source>
        <extracomment>records/lists.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a list needs a name</source>
        <extracomment>records/lists.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is not a whole plate number, such as 京N3K579</source>
        <extracomment>records/lists.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>near {name} ({number})</source>
        <extracomment>records/lists.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this number is on the list already</source>
        <extracomment>records/lists.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another list has this name</source>
        <extracomment>records/lists.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>read</source>
        <extracomment>records/record.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>to review</source>
        <extracomment>records/record.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>confirmed</source>
        <extracomment>records/record.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>corrected</source>
        <extracomment>records/record.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a plate</source>
        <extracomment>records/record.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is too long to be part of a number</source>
        <extracomment>records/search.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last digit of each name was taken as its label. If the files come in ten equal blocks instead, choose the numbering “blocks”.</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>nothing is labelled: name the files like 00.bmp, give each label a sub-folder, or use the Label tab</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The labels come from the order of the names: ten equal blocks, from 0 to 9.</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, with no label ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped, not pictures ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Labelled, but no longer in the folder ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Classes with no samples ({count}): {names}</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no character is labelled yet</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>its sub-folders ({names}) are not named by one character each, so choose one of them</source>
        <extracomment>samples/dataset.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Skipped {problem}</source>
        <extracomment>samples/dataset.py, samples/exports/contents.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plate needs one cut for each character</source>
        <extracomment>samples/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plate needs four corners</source>
        <extracomment>samples/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an object with “{name}”</source>
        <extracomment>samples/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” has the wrong kind of value</source>
        <extracomment>samples/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a position needs {count} numbers, in pixels</source>
        <extracomment>samples/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a label is one character, not “{label}”</source>
        <extracomment>samples/entries.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Digits named 00.bmp</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>A folder for each label</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EasyPR folders</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Characters as CSV</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates as CSV</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates as labels.jsonl</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates for YOLO</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Plates for PaddleOCR</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>no plate is confirmed yet</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an export never replaces a label file</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file exists already</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is not empty, so choose a new one</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it lies inside the set, which would then hold every picture twice</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the name must end in {suffix}</source>
        <extracomment>samples/exports/__init__.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>Names like 00.bmp hold only digits, not {labels} (samples: {count}).</source>
        <extracomment>samples/exports/characters.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>EasyPR has no class for {labels} (samples: {count}).</source>
        <extracomment>samples/exports/characters.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>YOLO needs corners, and some photos have a number without them (photos: {count}).</source>
        <extracomment>samples/exports/plates.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” may be {first} or {second}, so give its whole path</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>it holds no labels</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the file&apos;s name is missing</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>lines {first} and {second} give {name} different labels</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not in the folder</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{name}” is not a character that was cut here</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line}: {cause}</source>
        <extracomment>samples/imports.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a label file of lprgui</source>
        <extracomment>samples/journal.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a newer lprgui wrote these labels, so update to open them</source>
        <extracomment>samples/journal.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>expected an object</source>
        <extracomment>samples/journal.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>another program is writing to it</source>
        <extracomment>samples/journal.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} is damaged ({detail})</source>
        <extracomment>samples/journal.py, samples/jsonl.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>each line needs “file” and “plates”</source>
        <extracomment>samples/jsonl.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the text is not UTF-8, so save it as UTF-8</source>
        <extracomment>samples/jsonl.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>an earlier line gives {file} other labels</source>
        <extracomment>samples/jsonl.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the folder is over the limit of {limit:,} files</source>
        <extracomment>samples/listing.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The last digit of each name is the label</source>
        <extracomment>samples/names.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>The files come in ten equal blocks, from 0 to 9</source>
        <extracomment>samples/names.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the names from {first} to {last} do not make ten equal blocks</source>
        <extracomment>samples/names.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{text}” is not a plate number</source>
        <extracomment>samples/names.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table needs a column headed “file”, and one headed “label” or “plate”</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>a plate has 1 or 2 rows</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{label}” is neither one character nor a plate number</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>{column} is empty</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{cell}” is ambiguous, so write it without the comma</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>“{cell}” is not a number</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>two columns in line {line} have the same meaning</source>
        <extracomment>samples/table.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not an XLSX file, nor text in UTF-8 or GBK: save it as “CSV UTF-8”</source>
        <extracomment>tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>this is an old or encrypted Excel file: save it as XLSX or CSV, with no password</source>
        <extracomment>tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>line {line} is not valid CSV: check its quotation marks ({detail})</source>
        <extracomment>tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>the table is over the limit of {limit:,} rows</source>
        <extracomment>tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
    <message>
        <source>not a readable XLSX file ({detail})</source>
        <extracomment>tables.py</extracomment>
        <translation type="unfinished"></translation>
    </message>
</context>
</TS>
