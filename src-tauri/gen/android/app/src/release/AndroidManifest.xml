<?xml version="1.0" encoding="utf-8"?>
<manifest xmlns:android="http://schemas.android.com/apk/res/android"
    xmlns:tools="http://schemas.android.com/tools">
    <!-- No library may bring the network in. -->
    <uses-permission android:name="android.permission.INTERNET" tools:node="remove" />
</manifest>
