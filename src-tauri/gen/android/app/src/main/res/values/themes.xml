<?xml version="1.0" encoding="utf-8"?>
<resources>
    <style name="Theme.dots_and_boxes" parent="Theme.Material3.DayNight.NoActionBar">
        <!-- Shows behind the system bars and cut-outs, and until the page is drawn. -->
        <item name="android:windowBackground">@color/page</item>
    </style>
</resources>
